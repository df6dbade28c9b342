export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** Prints a table as Markdown, ready for docs/performance.md. */
export function printTable(head: string[], rows: (string | number)[][]): void {
  console.log(`\n${[head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n")}`);
}
