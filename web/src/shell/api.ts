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
  token?: string;
  /** Makes the call a POST. A string is sent as it is. */
  body?: unknown;
}

async function exchange(route: string, token?: string, body?: string): Promise<string> {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const method = body === undefined ? "GET" : "POST";
  const lost = () => Promise.reject(unreachable());
  const response = await fetch(endpoint(route), { method, headers, body }).catch(lost);
  if (response.ok) return response.text().catch(lost);
  const { detail } = (await response.json().catch(() => null)) ?? {};
  const { status } = response;
  throw typeof detail === "string" ? new ApiError(detail, status) : unreachable(status);
}

const posting = new Map<string, Promise<string>>();

/** The answer's text. A POST that is still on its way is not sent again, however slow it is. */
export function request(route: string, { token, body }: Call = {}): Promise<string> {
  if (body === undefined) return exchange(route, token);
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const key = [route, token, text].join("\n");
  const answer =
    posting.get(key) ?? exchange(route, token, text).finally(() => posting.delete(key));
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
