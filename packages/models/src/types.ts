export interface Provider {
  id: string;
  name: string;
  base_url: string;
  api_key: string | null;
  /** Calls at once from one process. */
  concurrency: number;
}

export interface Route {
  provider: Provider;
  model: string;
  context_tokens: number;
  max_output_tokens: number;
  /** The model reads images. */
  vision: boolean;
  /** Prices are per million tokens. */
  input_price: number | null;
  output_price: number | null;
}

export interface Usage {
  prompt_tokens: number;
  completion_tokens: number;
  /** The server reported no usage, so these are our own counts. */
  estimated: boolean;
}

export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: object;
}

export interface ToolCall {
  id: string;
  name: string;
  /** JSON text, as the model wrote it. */
  arguments: string;
  /** Gemini signs a call with this, and refuses a transcript that has lost it. */
  extra_content?: Record<string, unknown>;
}

export type Message =
  | { role: 'system'; content: string }
  /** `images` are `data:` addresses, for a route with `vision`. */
  | { role: 'user'; content: string; images?: string[] }
  | { role: 'assistant'; content: string; tool_calls?: ToolCall[]; reasoning?: string }
  | { role: 'tool'; content: string; tool_call_id: string };

export type Prompt = string | { system?: string; user: string } | Message[];

/** Plain JSON, so that it can be hashed. */
export interface ChatRequest {
  messages: Message[];
  tools?: ToolSpec[];
  schema?: { name: string; json_schema: object };
  max_tokens?: number;
}

/** Plain JSON, so that it can be stored and replayed. */
export interface ChatReply {
  text: string;
  tool_calls: ToolCall[];
  /** The `reasoning_content` that led to its tool calls, which some servers want back. */
  reasoning?: string;
  finish_reason: 'stop' | 'length' | 'tool_calls' | 'content-filter';
  usage: Usage;
}

export interface EmbedReply {
  vectors: number[][];
  usage: Usage;
}

/** Asked before every attempt. It may wait, grant less output than was asked for, or throw to forbid the call. */
export interface Meter<Reply> {
  reserve(prompt_tokens: number, max_output_tokens: number): Promise<Reservation<Reply>>;
}

/** Exactly one of `settle` and `abandon` is called. */
export interface Reservation<Reply> {
  max_output_tokens: number;
  settle(reply: Reply): Promise<void>;
  /** The attempt failed. `spent` is null when nothing was billed. */
  abandon(spent: Usage | null): Promise<void>;
}

export interface CallOptions<Reply> {
  signal: AbortSignal;
  meter: Meter<Reply>;
  /** A provider's slots go round-robin between the callers' queues. */
  queue: string;
  /** The attempt failed and another follows: text streamed so far is void. */
  onRetry?: (reason: string) => void;
}

export interface ChatOptions extends CallOptions<ChatReply> {
  onDelta?: (text: string) => void;
}
