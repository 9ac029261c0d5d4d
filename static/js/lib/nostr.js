// Signs Nostr events, with a key that lasts as long as the page.
import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";

const key = generateSecretKey();

export const sign = (json) => JSON.stringify(finalizeEvent(JSON.parse(json), key));
