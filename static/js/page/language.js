// Which of the game's languages suits a browser. The first screen and Python both go by this.
const CHOICES = [
  [/^en\b/, "en"],
  [/^yue\b|^zh\b(?!-hans).*-(hk|mo)\b/, "zh-HK"],
  [/^zh\b(?!-hans).*-(hant|tw)\b/, "zh-TW"],
  [/^zh\b/, "zh-CN"],
];

export function preferredLanguage(tags) {
  const suiting = (tag) => CHOICES.find(([pattern]) => pattern.test(tag.toLowerCase()))?.[1];
  return tags.map(suiting).find(Boolean) ?? "en";
}
