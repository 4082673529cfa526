import { useReducer } from "preact/hooks";

/** Gives a function that draws the component again, for state that is kept outside it. */
export const useRedraw = () => useReducer<number, void>((count) => count + 1, 0)[1];
