// Parts of the cards' drawings, in a 24 x 24 box.

export const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
export const DIE = "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3Z";
export const FLAME = "M12 2q1 6 5 9q6 9-5 11Q1 20 7 10q1 3 3 3q-1-6 2-11Z";
export const SHIELD = "M12 2l9 3q0 13-9 17Q3 18 3 5Z";
export const CLOUD = "M6 15a4 4 0 0 1 0-8q5-8 11 0a4 4 0 0 1 1 8Z";
