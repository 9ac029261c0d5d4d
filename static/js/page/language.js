// Which of the game's languages suits a browser. The first screen and Python both go by this.
const CHINESE = [
  [/^yue\b|^zh\b(?!-hans).*-(hk|mo)\b/i, "zh-HK"],
  [/^zh\b(?!-hans).*-(hant|tw)\b/i, "zh-TW"],
  [/^zh\b/i, "zh-CN"],
];

const suiting = (tag) => [CHINESE.find(([each]) => each.test(tag))?.[1], tag, tag.split("-")[0]];

export const preferredLanguage = (tags, offered) =>
  tags.flatMap(suiting).find((code) => offered.includes(code)) ?? "en";
