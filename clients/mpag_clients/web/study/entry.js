// From the link to a place of one's own.

import { call, pause, RpcError, requestId } from "../rpc.js";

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

/** Resolves with {token, briefing, place}. `onHeld` gets each reply that holds them at the door. */
export async function enter(onHeld) {
  const { study = "", ...fields } = linkFields();
  const secret = secretFor(study);
  // A signed link may expire during the wait. The voucher that replaces it must outlast a reload.
  const voucherKey = `mpag voucher ${study}`;
  for (;;) {
    const parameters = { mpag_voucher: sessionStorage.getItem(voucherKey) ?? "", ...fields };
    let reply = {};
    try {
      reply = await call("StudyEntryService", "Enter", { secret, parameters }, study, RESEND);
    } catch (error) {
      if (error.code !== "resource_exhausted") throw error;
    }
    if (reply.token) {
      sessionStorage.removeItem(voucherKey);
      return reply;
    }
    if (reply.voucher) sessionStorage.setItem(voucherKey, reply.voucher);
    onHeld(reply);
    await pause(RETRY_MS);
  }
}
