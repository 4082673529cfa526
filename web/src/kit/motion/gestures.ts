// What a thing can do on the spot. Each ends as the thing is drawn.

interface Gesture {
  ms: number;
  frames: Keyframe[];
  /** The thing is new, and is not seen until the gesture begins. */
  enters?: boolean;
}

const turns = (...degrees: number[]) => degrees.map((each) => ({ rotate: `${each}deg` }));

export const GESTURES = {
  pop: { ms: 320, enters: true, frames: [{ opacity: 0, scale: 1.6, offset: 0 }] },
  grow: {
    ms: 420,
    enters: true,
    frames: [
      { opacity: 0, scale: 0.2, offset: 0 },
      { scale: 1.15, offset: 0.7 },
    ],
  },
  flip: { ms: 380, enters: true, frames: [{ opacity: 0, scale: "0 1", offset: 0 }] },
  tumble: {
    ms: 520,
    enters: true,
    frames: [
      { opacity: 0, translate: "-50% -110%", rotate: "-320deg", scale: 0.6, offset: 0 },
      { opacity: 1, translate: "-12% 4%", rotate: "-70deg", scale: 1, offset: 0.5 },
      { translate: "-4% -16%", rotate: "14deg", offset: 0.75 },
    ],
  },
  pulse: { ms: 300, frames: [{ scale: 1.14, offset: 0.4 }] },
  shake: { ms: 480, frames: turns(0, -10, 8, -7, 4, 0) },
  stomp: {
    ms: 420,
    frames: [
      { translate: "0 -18%", scale: 1.1, offset: 0.4 },
      { translate: "0 6%", scale: "1.15 0.86", offset: 0.65 },
    ],
  },
} satisfies Record<string, Gesture>;

export type GestureName = keyof typeof GESTURES;

export const gesture = (name: GestureName): Gesture => GESTURES[name];
