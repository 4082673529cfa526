import { Emblem } from "./Emblem";

const PATHS = {
  back: "M15 5l-7 7l7 7",
  bot: "M6 9h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2ZM12 9V4M9 14v1M15 14v1",
  chat: "M4 5h16v11H10l-5 4v-4H4Z",
  check: "M5 13l5 5l9-11",
  clock: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18ZM12 7v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M4 18L3 7l5 4l4-7l4 7l5-4l-1 11Z",
  eye: "M2 12q10-13 20 0q-10 13-20 0ZM12 10a2 2 0 1 0 0 4a2 2 0 0 0 0-4Z",
  globe: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18ZM3 12h18M12 3q-7 9 0 18q7-9 0-18",
  help: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18ZM9.5 9.5c0-3 5-3 5 0c0 2-2.5 1.5-2.5 4M12 17v.1",
  hint: "M9 16c0-3-3-3-3-7a6 6 0 0 1 12 0c0 4-3 4-3 7ZM10 20h4",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  muted: "M3 9h4l5-4v14l-5-4H3ZM16 9l6 6M22 9l-6 6",
  next: "M9 5l7 7l-7 7",
  offline: "M3 9q9-7 18 0M7 13q5-4 10 0M12 18v.1M4 3l16 18",
  pause: "M8 5v14M16 5v14",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7ZM2 20c0-7 14-7 14 0M16 5c3 1 3 5 0 6M19 15q3 2 3 5",
  play: "M7 4l13 8l-13 8Z",
  plus: "M5 12h14M12 5v14",
  send: "M4 12h15M13 6l6 6l-6 6",
  skip: "M4 6l7 6l-7 6ZM13 6l7 6l-7 6Z",
  sound: "M3 9h4l5-4v14l-5-4H3ZM16 9q2 3 0 6M19 6q4 6 0 12",
  undo: "M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
};

export function Icon({ name, size = 20 }: { name: keyof typeof PATHS; size?: number }) {
  return (
    <Emblem class="icon" size={size} style={{ "--size": size }}>
      <path d={PATHS[name]} />
    </Emblem>
  );
}
