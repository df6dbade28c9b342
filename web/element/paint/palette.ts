// The board's colours. Pictures use the light ones too: see solver/picture/colours.go.

export const light = {
  free: "#ffffff",
  /** The walls' colour, thinned, so that the grid shows on every cell but a wall. */
  grid: "#2c303a22",
  wall: "#2c303a",
  number: "#666b76",
  ink: "#1b1e25",
  accent: "#2457e0",
  onAccent: "#ffffff",
  tint: "#e4ebfb",
  swept: "#b9cbf6",
  reach: "#ebe9e2",
  alert: "#f0513c",
  /** The wave's vertical poses. */
  upright: "#b45309",
};

export type Palette = typeof light;

export const dark: Palette = {
  free: "#1c1f26",
  grid: "#767d8c38",
  wall: "#767d8c",
  number: "#9ca2af",
  ink: "#eceef2",
  accent: "#7da2ff",
  onAccent: "#10141d",
  tint: "#222d49",
  swept: "#334678",
  reach: "#2e3037",
  alert: "#ff8a75",
  upright: "#f5b556",
};
