// Calls the server's services through the Connect protocol. Messages are in protobuf's JSON form:
// names in camelCase, enums as "STATUS_OPEN", and zeros, false and empty lists left out.

const LONGEST_PAUSE_MS = 2000;
// A browser opens six connections to a server for all its tabs together. Streams may hold four.
const STREAM_PLACES = 4;
const POLL_MS = 1000;
// A connection that died with a laptop's sleep looks like a quiet one.
const QUIET_MS = 25_000;
const LONGEST_RETRY_AFTER_S = 30;
// What a proxy answers while the server behind it is down, or when it finds us too eager.
const PASSING_STATUSES = [429, 502, 503, 504];
const END_OF_STREAM = 2;

/** Fires "change" when `lost` changes. */
export const connection = Object.assign(new EventTarget(), { lost: false });

export class RpcError extends Error {
  /** `code` is a gRPC status in lower case, such as "unauthenticated". */
  constructor(code, message) {
    super(message || code);
    this.code = code;
  }
}

export function requestId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * One call, such as call("SeatService", "Join", {}, token). It is sent again for as long as the
 * server is unreachable, a proxy puts it off, or it takes more than `resendAfterMs`. Throws an
 * RpcError.
 */
export async function call(service, method, request, token, { signal, resendAfterMs } = {}) {
  const body = JSON.stringify(request);
  for (let failures = 0; ; failures++) {
    const limits = [signal, resendAfterMs && AbortSignal.timeout(resendAfterMs)].filter(Boolean);
    try {
      const response = await post(service, method, "json", body, token, AbortSignal.any(limits));
      const message = await response.json();
      setLost(false);
      return message;
    } catch (error) {
      signal?.throwIfAborted();
      await recoverFrom(error, failures);
    }
  }
}

/**
 * The responses of a stream, until it ends or `signal` aborts. It reconnects by itself, with a new
 * `makeRequest()`, which should say where to go on from. Throws an RpcError.
 * A download ends by itself, so it needs no place among the streams that stay open.
 */
export async function* watch(service, method, makeRequest, token, signal, { isDownload } = {}) {
  for (let failures = 0; !signal?.aborted; ) {
    const leavePlace = isDownload ? () => {} : await takeStreamPlace();
    const line = new AbortController();
    const hangUpIn = (ms) => setTimeout(() => line.abort(), ms);
    let timer = hangUpIn(leavePlace ? QUIET_MS : 5 * POLL_MS);
    try {
      const either = AbortSignal.any([line.signal, signal].filter(Boolean));
      const body = enveloped(makeRequest());
      const response = await post(service, method, "connect+json", body, token, either);
      for await (const message of messagesOf(response)) {
        clearTimeout(timer);
        // Without a place, a tab takes what is new and hangs up.
        timer = hangUpIn(leavePlace ? QUIET_MS : POLL_MS / 20);
        failures = 0;
        setLost(false);
        yield message;
      }
      return;
    } catch (error) {
      if (signal?.aborted) return;
      if (error instanceof RpcError || !line.signal.aborted)
        await recoverFrom(error, failures++, "resource_exhausted");
      else if (!leavePlace) await pause(POLL_MS);
    } finally {
      clearTimeout(timer);
      line.abort();
      leavePlace?.();
    }
  }
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function post(service, method, format, body, token = "", signal) {
  // Other characters cannot go in a header, and would look like a network failure.
  if (!/^[ -~]*$/.test(token)) throw new RpcError("unauthenticated", "that is not a token");
  const headers = { "content-type": `application/${format}`, "connect-protocol-version": "1" };
  if (token) headers.authorization = `Bearer ${token}`;
  const address = `/mpag_protos.v1.${service}/${method}`;
  const response = await fetch(address, { method: "POST", headers, body, signal });
  if (response.ok) return response;
  const { code, message } = (await response.json().catch(() => null)) ?? {};
  const isPassing = PASSING_STATUSES.includes(response.status);
  // A proxy's refusal may be JSON too, with codes of its own.
  const isOurs = isPassing ? ["unavailable", "resource_exhausted"].includes(code) : code;
  if (isOurs) throw new RpcError(code, message);
  const text = `the server answered ${response.status} ${response.statusText}`.trim();
  const error = new RpcError(isPassing ? "unavailable" : "unknown", text);
  throw Object.assign(error, { retryAfter: Number(response.headers.get("retry-after")) });
}

async function recoverFrom(error, failures, ...alsoPassing) {
  const passing = ["unavailable", "canceled", ...alsoPassing];
  if (error instanceof RpcError && !passing.includes(error.code)) {
    setLost(false);
    throw error;
  }
  // One failure is often only a connection that was closed for being idle.
  if (failures || error.retryAfter) setLost(true);
  const asked = 1000 * Math.min(error.retryAfter || 0, LONGEST_RETRY_AFTER_S);
  await pause(asked + Math.min(LONGEST_PAUSE_MS, 100 * 2 ** failures) * (0.5 + Math.random() / 2));
}

function setLost(lost) {
  if (connection.lost === lost) return;
  connection.lost = lost;
  connection.dispatchEvent(new Event("change"));
}

/** Resolves with a function that gives the place back, or with null if other tabs hold all. */
async function takeStreamPlace() {
  if (!navigator.locks) return () => {};
  for (let place = 0; place < STREAM_PLACES; place++) {
    const leave = await new Promise((resolve) => {
      const hold = (lock) => (lock ? new Promise(resolve) : resolve(null));
      const asked = navigator.locks.request(`stream ${place}`, { ifAvailable: true }, hold);
      asked.catch(() => resolve(null));
    });
    if (leave) return leave;
  }
  return null;
}

// In a stream, a byte of flags and four of length come before each message.
function enveloped(message) {
  const text = new TextEncoder().encode(JSON.stringify(message));
  const bytes = joined(new Uint8Array(5), text);
  new DataView(bytes.buffer).setUint32(1, text.length);
  return bytes;
}

async function* messagesOf(response) {
  const reader = response.body.getReader();
  let unread = new Uint8Array();
  async function take(count) {
    while (unread.length < count) {
      const { value, done } = await reader.read();
      if (done) throw new RpcError("unavailable", "the stream broke off");
      unread = joined(unread, value);
    }
    const taken = unread.slice(0, count);
    unread = unread.subarray(count);
    return taken;
  }
  for (;;) {
    const head = new DataView((await take(5)).buffer);
    const message = JSON.parse(new TextDecoder().decode(await take(head.getUint32(1))));
    if (!(head.getUint8(0) & END_OF_STREAM)) yield message;
    else if (message.error) throw new RpcError(message.error.code, message.error.message);
    else return;
  }
}

function joined(first, second) {
  const bytes = new Uint8Array(first.length + second.length);
  bytes.set(first);
  bytes.set(second, first.length);
  return bytes;
}
