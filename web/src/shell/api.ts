import { endpoint } from "./address";

/** A failure with a sentence for a person. Status 0 means that the server was not reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** What to tell a person about a failure. The browser's own words are for the console. */
export const sentence = (error: unknown) =>
  error instanceof ApiError ? error.message : "Something went wrong on this page.";

export const unreachable = (status = 0) => new ApiError("The server cannot be reached.", status);

interface Call {
  /** In place of the player's cookie. */
  token?: string;
  /** Makes the call a POST. A string is sent as it is. */
  body?: unknown;
  method?: "DELETE";
}

const lost = () => Promise.reject(unreachable());

const textOf = (body: unknown) => (typeof body === "string" ? body : JSON.stringify(body));

/** A successful answer. The server takes our cookie only beside our header. */
export async function send(route: string, { token, body, method }: Call = {}): Promise<Response> {
  const headers = new Headers({ "X-Gamenight-Page": "1" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const how = { method: method ?? (body === undefined ? "GET" : "POST"), headers };
  const response = await fetch(endpoint(route), { ...how, body: textOf(body) }).catch(lost);
  if (response.ok) return response;
  const { detail } = (await response.json().catch(() => null)) ?? {};
  const { status } = response;
  throw typeof detail === "string" ? new ApiError(detail, status) : unreachable(status);
}

const posting = new Map<string, Promise<string>>();

/** The answer's text. A POST that is still on its way is not sent again, however slow it is. */
export function request(route: string, call: Call = {}): Promise<string> {
  const exchange = () => send(route, call).then((response) => response.text().catch(lost));
  if (call.body === undefined) return exchange();
  const key = [route, call.token, textOf(call.body)].join("\n");
  const answer = posting.get(key) ?? exchange().finally(() => posting.delete(key));
  posting.set(key, answer);
  return answer;
}

export async function api<T>(route: string, call?: Call): Promise<T> {
  const text = await request(route, call);
  try {
    return text ? JSON.parse(text) : (undefined as T);
  } catch {
    throw unreachable(); // something else answered, such as a network's sign-in page
  }
}
