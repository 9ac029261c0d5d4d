// Who invites, and to what, from the first bytes of a link. The page shows this while Python loads;
// bigtwo.net.invitations writes the link, and checks it once it is up.
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

function bytesOf(code) {
  const bits = [...code].map((digit) => DIGITS.indexOf(digit).toString(2).padStart(5, "0"));
  return Uint8Array.from(bits.join("").match(/.{8}/g) ?? [], (byte) => parseInt(byte, 2));
}

// Null unless the address holds a whole preview. The name is a stranger's text.
export function previewOf(hash) {
  const code = /^#?join-2-([a-z2-7]{1,1000})/i.exec(hash)?.[1] ?? "";
  const bytes = bytesOf(code.toUpperCase());
  const end = 3 + bytes[2]; // after two bytes for the code's length, and one for the preview's
  if (!(end <= bytes.length)) return null;
  const lines = new TextDecoder().decode(bytes.subarray(3, end)).split("\n");
  if (lines.length < 9) return null;
  const [name, face, mode, preset, , level, hints, seats, clock] = lines;
  return { name, face, mode, preset, level, hints: hints === "1", seats: +seats, clock: +clock };
}
