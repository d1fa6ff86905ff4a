/** A request that was turned down. The server throws it, and the client throws it again on its side. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly code: string;
  readonly details: unknown;

  constructor(status: number, code: string, message: string, details?: unknown) {
    super(message);
    this.status = status;
    this.code = code;
    this.details = details;
  }
}

/** The `details` of INVALID_REQUEST are a list of these. `field` is a dotted path, such as `steps.2.action`. */
export interface FieldProblem {
  field: string;
  message: string;
}

export const MAX_PROBLEMS = 20;

export function invalid(...found: FieldProblem[]): ApiError {
  const problems = found.slice(0, MAX_PROBLEMS);
  const summary = problems.map(({ field, message }) => (field ? `${field}: ${message}` : message)).join('; ');
  return new ApiError(400, 'INVALID_REQUEST', summary, problems);
}

export const forbidden = (message: string): ApiError => new ApiError(403, 'FORBIDDEN', message);

/** Also the answer for what exists but may not be seen. `notFound('voyage', 'task')` has the code VOYAGE_NOT_FOUND. */
export const notFound = (record: string, word = record): ApiError =>
  new ApiError(404, `${record.toUpperCase()}_NOT_FOUND`, `There is no such ${word}, or you have no access to it.`);

export const conflict = (code: string, message: string): ApiError => new ApiError(409, code, message);
