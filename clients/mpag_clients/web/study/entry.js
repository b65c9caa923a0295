// From the link to a place of one's own.

import { call, pause, requestId, RpcError } from "../rpc.js";

const RETRY_MS = 2000;
// A connection can die without a sound, and every call of a study is safe to send again.
export const RESEND = { resendAfterMs: 10_000 };

/** Sites add an id before the fragment or after it, with "?" or with "&". All of these work. */
function linkFields() {
  const text = `${location.search}&${location.hash.slice(1)}`.replaceAll("?", "&");
  return Object.fromEntries([...new URLSearchParams(text)].filter(([, value]) => value));
}

/** It is stored before it is first sent, so that a lost reply locks nobody out. */
function secretFor(studyToken) {
  const key = `mpag secret ${studyToken}`;
  try {
    if (!localStorage.getItem(key)) localStorage.setItem(key, requestId() + requestId());
    return localStorage.getItem(key);
  } catch {
    throw new RpcError("no_storage");
  }
}

/** Resolves with {token, briefing, place}. While the door is shut or crowded, calls `onPaused` and waits. */
export async function enter(onPaused) {
  const { study = "", ...parameters } = linkFields();
  const request = { secret: secretFor(study), parameters };
  for (;;) {
    try {
      const reply = await call("StudyEntryService", "Enter", request, study, RESEND);
      if (reply.token) return reply;
    } catch (error) {
      if (error.code !== "resource_exhausted") throw error;
    }
    onPaused();
    await pause(RETRY_MS);
  }
}
