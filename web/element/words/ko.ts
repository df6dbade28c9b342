import type { Direction, ErrorCode } from "../../api/blockbot.js";
import type { BoardError } from "../../api/error.ts";
import type { Words } from "./en.ts";

const toward: Record<Direction, string> = { up: "위로", right: "오른쪽으로", down: "아래로", left: "왼쪽으로" };

const distance = (moves: number): string => (moves < 0 ? "도달 불가" : `${moves}`);

const whyNoBoard: Record<string, string> = {
  computed: "코드를 실행해야 만들어지는 보드라 읽을 수 없습니다. 보드를 출력한 결과를 붙여 넣어 주세요.",
  tables: "dx, dy 같은 배열만 있고 보드는 없습니다.",
  unclosed: "괄호가 닫히지 않았습니다. 끝까지 복사했는지 확인해 주세요.",
  ambiguous: "어디까지가 보드인지 분명하지 않습니다. 보드 부분만 붙여 넣어 주세요.",
  header: "저장 파일의 헤더가 손상되었습니다.",
  version: "새 버전에서 저장한 파일입니다. 페이지를 새로 고쳐 주세요.",
};

const limits: Record<number, string> = {
  64: "괄호는 64겹까지만 읽을 수 있습니다.",
  2000: "보드의 한 변은 2,000칸까지입니다.",
  8000: "링크는 8,000자까지입니다.",
  16777216: "텍스트는 16MiB까지만 읽을 수 있습니다.",
};

const causes: Record<ErrorCode, (error: BoardError, cell: string) => string> = {
  empty: () => "보드에 칸이 하나도 없습니다.",
  ragged: ({ row = 0, found, wanted }) =>
    wanted
      ? `${row + 1}행이 ${found}칸입니다. 다른 행처럼 ${wanted}칸이어야 합니다.`
      : `${row + 1}행이 배열이 아닙니다.`,
  "bad-cell": ({ found }, cell) => `${cell} 칸의 값이 ‘${String(found)}’입니다. 0 또는 1이어야 합니다.`,
  "too-small": () => "보드가 너무 작아 로봇이 들어가지 않습니다.",
  "too-large": ({ limit = 0 }) => limits[limit] ?? `한도(${limit.toLocaleString("ko")})를 넘었습니다.`,
  outside: ({ found }, cell) => `${found === "goal" ? "도착" : "출발"} 칸 ${cell}의 위치가 보드 밖입니다.`,
  "start-blocked": ({ found }, cell) =>
    found === "border" ? "보드가 벽(1)으로 둘러싸여 있어 출발 칸이 막혔습니다." : `출발 칸 ${cell}에 벽이 있습니다.`,
  "goal-blocked": (_, cell) => `도착 칸 ${cell}에 벽이 있습니다.`,
  "no-board": ({ found, wanted }) =>
    found === "size"
      ? `적혀 있는 크기(${wanted})와 실제 보드의 크기가 다릅니다.`
      : (whyNoBoard[String(found)] ?? "보드를 찾지 못했습니다. 0과 1로 된 행이 필요합니다."),
  "bad-link": ({ found }) =>
    found === "version"
      ? "새 버전에서 만든 링크입니다. 페이지를 새로 고쳐 주세요."
      : "링크가 잘렸거나 잘못 입력되었습니다.",
};

export const ko: Words = {
  answer: (moves) => (moves === null ? "경로 없음" : `${moves.toLocaleString("ko")}번 이동`),
  board: (rows, cols) => `${rows}행 ${cols}열 보드`,
  cell: { free: "빈칸", wall: "벽", robot: "로봇", goal: "도착 칸" },
  keys: {
    edit: "방향키로 커서를 옮기고 Space로 벽을 놓거나 지웁니다. S는 로봇 놓기, R은 로봇 돌리기, G는 도착 칸 놓기입니다.",
    watch: "Space로 재생하고 좌우 방향키로 한 단계씩 봅니다. Shift+방향키로 커서를 옮깁니다.",
    play: "방향키로 이동합니다. Q와 W는 점이 있는 쪽을, A와 S는 고리가 있는 쪽을 축으로 회전합니다. H는 힌트입니다.",
  },

  start: "출발",
  slide: (direction) => `${toward[direction]} 이동`,
  turn: (pivot, direction) => `${pivot} 축, ${toward[direction]} 회전`,
  level: (level, poses) => `거리 ${level}: 상태 ${poses.toLocaleString("ko")}개`,
  distances: (horizontal, vertical) => `가로 ${distance(horizontal)}, 세로 ${distance(vertical)}`,

  first: "처음으로",
  back: "이전 단계",
  play: "재생",
  pause: "일시 정지",
  forward: "다음 단계",
  step: "단계",
  zoomIn: "확대",
  zoomOut: "축소",
  fit: "화면에 맞추기",
  open: "Blockbot에서 열기",

  restart: "처음부터 다시",
  takeBack: "한 수 무르기",
  hint: "힌트",
  score: (made, best, won) => `${won ? "✓ " : ""}${made}번 이동 · ${best === null ? "경로 없음" : `최소 ${best}번`}`,
  hinted: (move, left) => `다음은 ${move}. 도착까지 ${left}번 남았습니다.`,
  blocked: (cell, swept) => (swept ? `회전하면서 ${cell}의 벽에 걸립니다.` : `${cell}의 벽에 막혀 있습니다.`),
  offBoard: "보드 밖으로는 나갈 수 없습니다.",
  won: (made, best) =>
    made === best
      ? `${made}번 만에 도착! 최단 기록입니다.`
      : `${made}번 만에 도착했습니다. ${best}번으로도 갈 수 있습니다.`,

  notLoaded: "보드를 불러오지 못했습니다.",
  error(error) {
    const { code, line, row = 0, col = 0 } = error;
    return (line ? `${line}번째 줄: ` : "") + causes[code](error, `(${row + 1}, ${col + 1})`);
  },
};
