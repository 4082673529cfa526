import { useEffect, useState } from "preact/hooks";

export function go(path: string) {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** The path's segments. Plain clicks on our own links change it without a reload. */
export function usePath(): string[] {
  const [path, setPath] = useState(location.pathname);
  useEffect(() => {
    addEventListener("popstate", () => setPath(location.pathname));
    addEventListener("click", (event) => {
      const link = (event.target as Element).closest?.("a[href^='/']:not([download])");
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(link.getAttribute("href") as string);
    });
  }, []);
  return path.split("/").slice(1);
}
