import type { ComponentChildren } from "preact";
import { Icon, Steps, type TableProps, type Tips } from "../../kit";
import { Building, Cube, Hammer, number, Pattern } from "./pieces";
import type { Catalog, Move, View } from "./types.gen";

export function Summary({ catalog }: { catalog: Catalog }) {
  const cards = Object.values(catalog.cards);
  const first = (colour: string) => cards.find((card) => card.colour === colour) ?? cards[0];
  const buildings = (...colours: string[]) =>
    colours.map((colour, i) => <Building key={i} card={first(colour)} />);
  const cubes = (resources: string[]) => resources.map((id) => <Cube key={id} resource={id} />);
  const pattern = (colour: string) => <Pattern card={first(colour)} />;
  const step = (title: string, text: string, ...pieces: ComponentChildren[]) => ({
    title,
    text,
    picture: <div class="tt-lesson">{pieces}</div>,
  });
  const then = <Icon name="send" />;
  return (
    <Steps
      goal="Build the best town on 16 squares. Every cube takes up room until it becomes a building."
      steps={[
        step(
          "Name a resource",
          "The Master Builder names one of five. The hammer then passes to the left.",
          <Hammer />,
          cubes(catalog.resources),
        ),
        step(
          "Everyone places it",
          "You must put that cube on an empty square, wanted or not. It never moves.",
          cubes(["brick"]),
          then,
          <span class="tt-lesson-square">{cubes(["brick"])}</span>,
        ),
        step(
          "Match a pattern",
          "Turned or mirrored is fine. Clear its cubes, and put the building on one of their squares.",
          pattern("blue"),
          then,
          buildings("blue"),
        ),
        step(
          "Make buildings work together",
          "Cottages score only when a red building feeds them. Each card says how it scores.",
          buildings("blue", "red", "blue"),
        ),
        step(
          "Raise your monument",
          "It is your secret, and only you can build it, once.",
          pattern("monument"),
          then,
          buildings("monument"),
        ),
        step(
          "Run out of room",
          `A full town that does not build is complete. Each square without a building scores ${number(catalog.empty_square)}.`,
          buildings("green", "grey"),
          <span class="tt-lesson-square">{number(catalog.empty_square)}</span>,
        ),
      ]}
    />
  );
}

export const tips: Tips<TableProps<View, Move, Catalog>> = {
  start: ({ catalog }) => ({
    spot: "town",
    text: `Build the town that scores most. The game ends when every town is full, and each square without a building then scores ${number(catalog.empty_square)}.`,
  }),
  "start/cards": {
    spot: "cards",
    text: "Lay cubes in a card's pattern, turned or mirrored as you like, to build it. Tap or point at a card to read how it scores.",
  },
  "start/food": {
    spot: "red",
    text: "Cottages must be fed, or they score nothing. This red building feeds them. A crossed bowl marks a cottage that goes hungry.",
  },
  "decision:take/cavern": ({ moves, catalog }) =>
    moves.some((move) => move.kind === "cavern") && {
      spot: "actions",
      text: `The cavern takes a cube that you do not want, so that it fills no square. It holds ${catalog.cavern} in the whole game, and never one that you named.`,
    },
  "decision:keep": {
    spot: "town",
    text: "Keep one monument. Only you can build it, once, and nobody sees it until you do.",
  },
  "decision:name": {
    spot: "supply",
    text: "You hold the hammer. Name a resource that you need: everyone has to place it.",
  },
  "decision:card": {
    spot: "supply",
    text: "Pick one of the cards. It goes under the pile, so your picks come back in the same order.",
  },
  "decision:take": {
    spot: "town",
    text: "Put the cube on an empty square; it never moves. Start patterns at the edges and keep the middle open.",
  },
  "decision:build": {
    spot: "town",
    text: "A pattern is finished, and its cubes are lit. Pick one to build, which frees all its squares but one.",
  },
  "decision:site": {
    spot: "town",
    text: "Choose where the building stands for good. Each square shows what it would add to your score now.",
  },
  "decision:mark": {
    spot: "supply",
    text: "Mark the new building with a resource. One that you seldom want is usually best.",
  },
  "decision:guild": {
    spot: "cards",
    text: "Pick a card, then the building to turn into it. You may also stop.",
  },
  "decision:university": {
    spot: "cards",
    text: "Pick any card, then an empty square. It costs no cubes.",
  },
  "decision:reserve": {
    spot: "cards",
    text: "Reserve cards that your neighbours are likely to build: you then get one free.",
  },
  "decision:receive": {
    spot: "town",
    text: "A neighbour built something that you reserved. Put yours on an empty square.",
  },
  "event:place": {
    spot: "rivals",
    text: "Everyone plays at once. You see the others' moves when the round closes.",
  },
  "event:build": {
    spot: "score",
    text: "This is your score if the game ended now. It counts the squares without a building too.",
  },
  "event:complete": {
    spot: "rivals",
    text: "A full town is complete and sits out. The last player left names every resource.",
  },
};
