import type { Direction } from "../../api/blockbot.js";
import type { BoardError } from "../../api/error.ts";

export const count = (n: number, one: string, many = `${one}s`): string =>
  `${n.toLocaleString("en")} ${n === 1 ? one : many}`;

const distance = (moves: number): string => (moves < 0 ? "unreached" : `${moves}`);

export const en = {
  answer: (moves: number | null) => (moves === null ? "No route" : count(moves, "move")),
  board: (rows: number, cols: number) => `${rows} by ${cols} board`,
  cell: { free: "free", wall: "wall", robot: "robot", goal: "goal" },
  keys: {
    edit: "Arrows move the cursor, Space toggles a wall, S places the robot, R turns it and G places the goal.",
    watch: "Space plays, Left and Right step, and Shift with an arrow moves the cursor.",
    play: "Arrows slide. Q and W turn about the dotted end, A and S about the ringed end. H gives a hint.",
  },

  start: "start",
  slide: (direction: Direction) => `slide ${direction}`,
  turn: (pivot: string, direction: Direction) => `turn ${direction} about ${pivot}`,
  level: (level: number, poses: number) => `Level ${level}: ${count(poses, "pose")}`,
  distances: (horizontal: number, vertical: number) =>
    `horizontal ${distance(horizontal)}, vertical ${distance(vertical)}`,

  first: "To the start",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
  step: "Step",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  open: "Open in Blockbot",

  restart: "Start again",
  takeBack: "Undo move",
  hint: "Hint",
  score: (made: number, best: number | null, won: boolean) =>
    `${won ? "✓ " : ""}${count(made, "move")} · ${best === null ? "no route" : `best ${best}`}`,
  hinted: (move: string, left: number) => `Next: ${move}. ${count(left, "move")} to go.`,
  blocked: (cell: string, swept: boolean) =>
    swept ? `That turn would sweep the wall at ${cell}.` : `The wall at ${cell} is in the way.`,
  offBoard: "That would leave the board.",
  won: (made: number, best: number) =>
    made === best
      ? `Goal in ${count(made, "move")}: the best possible!`
      : `Goal in ${made} moves. It can be done in ${best}.`,

  notLoaded: "The live board could not be loaded.",
  error: ({ message }: BoardError) => `${message.charAt(0).toUpperCase()}${message.slice(1)}.`,
};

export type Words = typeof en;
