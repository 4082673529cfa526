// Finds the way to a move through the table's targets, as web/src/kit/target.ts marks them.
window.reach = {
  visible: (element) =>
    element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible",

  /** The target that plays the move, or else the most specific step towards it. */
  next(name) {
    const shown = [...document.querySelectorAll(".board [data-live]")].filter((element) =>
      this.visible(element),
    );
    const toward = (element) => element.dataset.toward?.split("|") ?? [];
    const steps = shown.filter((element) => toward(element).includes(name));
    steps.sort((a, b) => toward(a).length - toward(b).length);
    return shown.find((element) => element.dataset.plays === name) ?? steps[0] ?? null;
  },

  /** A point at which a press lands on the target, once it is scrolled to. */
  aim(target) {
    const hits = (at) => document.elementFromPoint(...at)?.closest("[data-live]") === target;
    const find = () => {
      const { x, y, width, height } = target.getBoundingClientRect();
      const shares = [0.5, 0.3, 0.7];
      return shares
        .flatMap((across) => shares.map((down) => [x + across * width, y + down * height]))
        .map((at) => at.map(Math.round))
        .find(hits);
    };
    if (!find()) target.scrollIntoView({ block: "center", inline: "center" });
    return find();
  },

  /** How to take the next step to a move: nothing once it is sent, and a point if a press will do. */
  step(prompt, name) {
    if (!document.querySelector(`[data-prompt="${prompt}"]`)) return null;
    const target = this.next(name);
    if (!target) throw new Error(`nothing on screen leads to "${name}"`);
    const hasty = this.hasty(target);
    const plain = !(hasty && document.querySelector("dialog"));
    return { point: (plain && this.aim(target)) || null, hasty };
  },

  /** Whether a tap on the element now might be taken for the second half of a double tap. */
  hasty(element) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const { x, y, timeStamp } = this.tapped ?? {};
    const near = x > left - 32 && x < right + 32 && y > top - 32 && y < bottom + 32;
    const confirms = document.querySelector(".tooltip i") && element.contains(this.tapped?.target);
    const soon = performance.now() - timeStamp < 400;
    const willScroll = top < 0 || bottom > innerHeight; // and may then lie under the finger
    return (near || willScroll) && soon && !confirms && !element.matches("[data-rapid]");
  },

  /** A move that Enter would make although nobody brought the focus to it, unless it is harmless. */
  trap() {
    const focused = document.activeElement;
    const set = focused !== this.keyed && focused.matches("[data-plays]:not([data-harmless])");
    return set ? [`the focus is on "${focused.dataset.plays}"`] : [];
  },

  /** The moves that no run of clicks leads to. It stops short of playing any. */
  async missing(names) {
    const missing = [];
    for (const name of names) {
      let target = this.next(name);
      for (let step = 0; target && target.dataset.plays !== name && step < 30; step++) {
        target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        await null; // the page is drawn in a microtask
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

  misfits() {
    return [this.overflow() ?? [], this.cramped()].flat();
  },

  /** Resolves once the page has dealt with a change of size. */
  async drawn() {
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
  },

  /** The least size in pixels: of a target's shorter side, and of a drawing's width. */
  LEAST: {
    ".board [data-live]:not([data-pans] *), .rm-opening, .kb-way": 32,
    ".tt-home .tt-square": 44,
    ".tek-map": 240,
  },

  /** What a person with a phone would have to scroll to, or could not read or touch.
   * `aimed` is the target that they have brought into sight, and are about to press. */
  cramped(aimed = null) {
    const faults = [];
    const name = (element) =>
      `${element.getAttribute("class") ?? element.tagName} "${element.textContent.slice(0, 30)}"`;
    for (const box of document.querySelectorAll("html, .board, .status p")) {
      const hidden = box.scrollHeight - box.clientHeight;
      if (hidden > 2) faults.push(`${name(box)} hides ${hidden} px`);
    }
    for (const target of document.querySelectorAll(".board [data-live]")) {
      if (!this.visible(target) || target.closest("[data-pans]")) continue;
      const { left, top, right, bottom } = target.getBoundingClientRect();
      const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      // The middle of a shape in a drawing may be a neighbour's.
      const bare = (target.ownerSVGElement ?? target).contains(over) || over?.closest(".coach");
      if (left < -1 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1) {
        faults.push(`${name(target)} is off the screen`);
      } else if (!bare) faults.push(`${name(target)} lies under ${over && name(over)}`);
    }
    for (const [selector, least] of Object.entries(this.LEAST)) {
      const side = (element) => {
        const { width, height } = element.getBoundingClientRect();
        // A drawing is fitted into its box.
        const drawn = element.matches("svg") && element.viewBox.baseVal;
        return drawn ? drawn.width * element.getScreenCTM().a : Math.min(width, height);
      };
      const all = [...document.querySelectorAll(selector)].filter((each) => this.visible(each));
      // A small target will do as a second way to make a move.
      const served = all.filter((each) => side(each) >= least).map((each) => each.dataset.plays);
      for (const each of all) {
        if (side(each) > least - 0.5 || (each.dataset.plays && served.includes(each.dataset.plays))) continue;
        faults.push(`${name(each)} measures ${Math.round(side(each))} px, not ${least}`);
      }
    }
    // A map that pans cannot show every target. `data-pans` names those of which it must show one.
    for (const map of document.querySelectorAll("[data-pans]")) {
      if (map.contains(aimed)) continue;
      const targets = [...map.querySelectorAll(map.dataset.pans)];
      const inSight = (target) => {
        const { left, top, right, bottom } = target.getBoundingClientRect();
        const stack = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2);
        return target.contains(stack.find((each) => !each.closest(".coach")));
      };
      if (targets.length && !targets.some(inSight)) faults.push(`${name(map)} shows no target`);
    }
    for (const element of document.querySelectorAll(".table-frame *:not(path, g, rect, circle)")) {
      const worded = [...element.childNodes].some((node) => node.data?.trim());
      const drawn = element.matches("[data-text], [data-mark]");
      if (!(worded || drawn) || !this.visible(element) || element.closest(".visually-hidden")) continue;
      const { a = 1, b = 0 } = element.getScreenCTM?.() ?? {};
      const style = getComputedStyle(element, element.matches("[data-text]") ? "::before" : null);
      const size = Number.parseFloat(style.fontSize) * Math.hypot(a, b);
      if (size < 10.95) faults.push(`${name(element)} is ${size.toFixed(1)} px`);
      if (element.matches("bdi") && element.clientWidth < Math.min(element.scrollWidth, 44)) {
        faults.push(`the name ${name(element)} is cut short`);
      }
    }
    return [...new Set([...faults, ...this.garbled()])];
  },

  /** Words on the board that run into others, or are cut off at the top or foot. */
  garbled() {
    const floating = `svg, .visually-hidden, .ghosts, .marks, .sheet, .banners,
      .rm-notices, [data-pans], .kb-visitors, .kb-needs`;
    const walker = document.createTreeWalker(document.querySelector(".board"), NodeFilter.SHOW_TEXT);
    const [faults, lines, range] = [[], [], new Range()];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const [words, parent] = [node.data.trim(), node.parentElement];
      if (!words || parent.closest(floating) || !this.visible(parent)) continue;
      range.selectNode(node);
      let frame = parent;
      while (getComputedStyle(frame).overflowY === "visible") frame = frame.parentElement;
      const edge = frame.getBoundingClientRect();
      for (const box of range.getClientRects()) {
        // Letters fill about the middle half of their line.
        const [top, bottom] = [box.top + box.height / 4, box.bottom - box.height / 4];
        const [left, right] = [Math.max(box.left, edge.left), Math.min(box.right, edge.right)];
        if (top < edge.top - 1 || bottom > edge.bottom + 1) faults.push(`"${words}" is cut off`);
        const crosses = (line) =>
          Math.min(right, line.right) - Math.max(left, line.left) > 3 &&
          Math.min(bottom, line.bottom) - Math.max(top, line.top) > 1;
        const other = lines.find(crosses);
        if (other && other.node !== node) faults.push(`"${words}" runs into "${other.words}"`);
        lines.push({ node, words, top, bottom, left, right });
      }
    }
    return faults;
  },

  /** What is wrong with the guided game's tip. It must touch its subject, and not cover it. */
  misplacedTip() {
    const [coach, subject] = [".coach", "[data-taught]"].map((each) => document.querySelector(each));
    const [tip, spot] = [coach, subject].map((each) => each.getBoundingClientRect());
    const shared = (from, to) => Math.min(tip[to], spot[to]) - Math.max(tip[from], spot[from]);
    const [apart, along] = [shared("left", "right"), shared("top", "bottom")].sort((a, b) => a - b);
    const faults = {
      "points at something else": !subject.matches(`[data-spot~="${coach.dataset.about}"]`),
      "has a subject too small to see": Math.min(spot.width, spot.height) < 12,
      "covers its subject": apart > 1,
      "is away from its subject": apart < -12 || along < 12,
      "is off the screen":
        tip.left < 0 || tip.top < 0 || tip.right > innerWidth || tip.bottom > innerHeight,
    };
    const words = coach.querySelector("p").textContent.slice(0, 40);
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? `"${words}" ${fault}` : []));
  },
};
addEventListener("pointerup", (event) => (reach.tapped = event), true);
addEventListener(
  "keydown",
  ({ key, target }) => key === "Enter" && target.closest(".board") && (reach.keyed = target),
  true,
);
