// Sounds are made on the spot from a few notes, so there is nothing to download.
import { read, write } from "./storage";

export interface Note {
  /** "noise" is a hiss around the pitch: a rattle, a swish or a thud. */
  wave: OscillatorType | "noise";
  hz: number;
  /** The pitch that it slides to. */
  to?: number;
  /** Its start and its length, in milliseconds. */
  at?: number;
  ms: number;
  gain?: number;
}

export type Sound = Note[];

/** Notes one after another. */
export const tune = (wave: Note["wave"], step: number, ...pitches: number[]): Sound =>
  pitches.map((hz, i) => ({ wave, hz, at: i * step, ms: 2 * step }));

export const SOUNDS = {
  tap: [{ wave: "sine", hz: 520, to: 360, ms: 50, gain: 0.6 }],
  dice: [0, 55, 125, 180, 270, 380].map((at, i) => ({
    wave: "noise" as const,
    hz: 1500 + 700 * (i % 3),
    at,
    ms: 45,
    gain: 3 - 0.35 * i,
  })),
  /** A wooden piece is put down. */
  place: [
    { wave: "sine", hz: 240, to: 110, ms: 110, gain: 1.4 },
    { wave: "noise", hz: 1100, ms: 40, gain: 1.5 },
  ],
  card: [{ wave: "noise", hz: 1200, to: 4200, ms: 150 }],
  points: tune("triangle", 70, 784, 988, 1319),
  loss: tune("triangle", 130, 330, 262, 196),
  turn: tune("triangle", 130, 660, 880),
  fanfare: [
    ...tune("triangle", 110, 523, 659, 784),
    { wave: "triangle", hz: 1047, at: 330, ms: 700 },
  ],
} satisfies Record<string, Sound>;

const VOLUME = 0.14;
const SILENT = 0.0001;

let audio: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

export const isMuted = () => read<boolean>("muted") ?? false;

export function mute(muted: boolean) {
  write("muted", muted);
  wake();
}

function wake() {
  if (isMuted()) return void audio?.suspend();
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/** A browser starts sound only in a gesture, and iOS stops it again after every interruption. */
export function startSoundOnGestures() {
  for (const gesture of ["click", "keydown", "touchend"]) addEventListener(gesture, wake, true);
}

function voice(context: AudioContext, { wave, hz }: Note) {
  if (wave !== "noise") {
    const source = new OscillatorNode(context, { type: wave, frequency: hz });
    return { source, output: source };
  }
  if (!hiss) {
    hiss = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  const output = new BiquadFilterNode(context, { type: "bandpass", frequency: hz });
  source.connect(output);
  return { source, output };
}

export function sound(notes: Sound) {
  if (audio?.state !== "running" || isMuted()) return;
  for (const note of notes) {
    const start = audio.currentTime + (note.at ?? 0) / 1000;
    const end = start + note.ms / 1000;
    const { source, output } = voice(audio, note);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME * (note.gain ?? 1), start + 0.006)
      .exponentialRampToValueAtTime(SILENT, end);
    output.frequency
      .setValueAtTime(note.hz, start)
      .exponentialRampToValueAtTime(note.to ?? note.hz, end);
    output.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}
