// Where the site is. It may be served under a path, which the server writes in `<base href>`.
import { useLocation } from "preact-iso/router";

const BASE = new URL(".", document.baseURI).pathname;

/** The address of one of our pages, such as `t/ID`. With no path, the home page. */
export const page = (path = "") => BASE + path;

/** The address of one of the API's routes, such as `/tables/ID`. */
export const endpoint = (route: string) => page(`api${route}`);

export const socketAddress = (route: string) =>
  location.origin.replace(/^http/, "ws") + endpoint(route);

/** Gives a function that opens one of our pages, as a link would. */
export function useGo() {
  const { route } = useLocation();
  return (path: string) => route(page(path), location.pathname === page(path));
}
