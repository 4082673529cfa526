// Finds the way to a move through the table's targets, as web/src/kit/target.ts marks them.
window.reach = {
  /** The target that plays the move, or else the most specific step towards it. */
  next(name) {
    const shown = [...document.querySelectorAll(".board [data-live]")].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
    const toward = (element) => element.dataset.toward?.split("|") ?? [];
    const steps = shown.filter((element) => toward(element).includes(name));
    steps.sort((a, b) => toward(a).length - toward(b).length);
    return shown.find((element) => element.dataset.plays === name) ?? steps[0] ?? null;
  },

  /** Whether a tap on the element now might be taken for the second half of a double tap. */
  hasty(element) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const { x, y, timeStamp } = this.tapped ?? {};
    const near = x > left - 32 && x < right + 32 && y > top - 32 && y < bottom + 32;
    return near && performance.now() - timeStamp < 400 && !element.matches("[data-rapid]");
  },

  /** The moves that no run of clicks leads to. It stops short of playing any. */
  async missing(names) {
    const missing = [];
    for (const name of names) {
      let target = this.next(name);
      for (let step = 0; target && target.dataset.plays !== name && step < 30; step++) {
        target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        await scheduler.yield();
        target = this.next(name);
      }
      if (target?.dataset.plays !== name) missing.push(name);
    }
    return missing;
  },

  /** What does not fit: the page sideways anywhere, and on a laptop the board at all. */
  overflow() {
    const page = document.documentElement;
    const board = document.querySelector(".board");
    if (page.scrollWidth > page.clientWidth) return "the page scrolls sideways";
    if (board && board.scrollWidth > board.clientWidth + 24) return "the board is cut off sideways";
    if (board && innerWidth > 1000 && board.scrollHeight > board.clientHeight + 1) {
      return `the board scrolls by ${board.scrollHeight - board.clientHeight} px`;
    }
    return null;
  },
};
addEventListener("pointerup", (event) => (reach.tapped = event), true);
