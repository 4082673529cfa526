/** The server's refusal, or status 0 when it could not be reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

interface Call {
  token?: string;
  /** Makes the call a POST. A string is sent as it is. */
  body?: unknown;
}

export async function request(path: string, { token, body }: Call = {}): Promise<Response> {
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  const post = body !== undefined && {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: typeof body === "string" ? body : JSON.stringify(body),
  };
  const response = await fetch(`/api${path}`, post || { headers }).catch(() => {
    throw new ApiError("The server cannot be reached.", 0);
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => null);
  throw new ApiError(problem?.detail ?? "The server cannot be reached.", response.status);
}

export async function api<T>(path: string, call?: Call): Promise<T> {
  const response = await request(path, call);
  return response.status === 204 ? (undefined as T) : response.json();
}
