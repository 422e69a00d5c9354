// Colours for BASIC. Whether a program is right is for the engine to say.
import keywords from "generated:keywords";
import { StreamLanguage, type StringStream } from "@codemirror/language";

const reserved = new Set(keywords);

function token(stream: StringStream): string | null {
  if (stream.match(/^('|REM\b(?!\.)).*/i)) return "comment";
  if (stream.match(/^"[^"]*"?/)) return "string";
  if (stream.match(/^(&H[\da-f]+|&O?[0-7]+|(\d+\.?\d*|\.\d+)([ED][-+]?\d+)?)[%&!#]?/i)) return "number";
  if (stream.match(/^[a-z][\w.]*[$%&!#]?/i)) {
    const word = stream.current().toUpperCase();
    return reserved.has(word) || reserved.has(word.replace(/#$/, "")) ? "keyword" : null;
  }
  stream.next();
  return null;
}

export const basic = StreamLanguage.define({ name: "basic", token, languageData: { commentTokens: { line: "'" } } });
