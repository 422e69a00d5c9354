/** As in programs.json, which docs/gallery.md describes. */
export interface Entry {
  path: string;
  title: string;
  status: "runs" | "error" | "refused";
  message: string;
  picture: string | null;
  film: string | null;
  player: string | null;
  date: string | null;
  mode: string | null;
  cpu: string | null;
  similar_to: string | null;
  flashes: boolean;
}

/** The playground makes no GIF. It has a film as the addresses of its pictures. */
export interface ShownEntry extends Entry {
  frames?: string[];
}

/** The words that the command ends with too. */
export function tallyOf(entries: Entry[]): string {
  const count = (wanted: Entry["status"]): number => entries.filter(({ status }) => status === wanted).length;
  return `${entries.length} programs: ${count("runs")} run, ${count("error")} stop with an error, ${count("refused")} cannot start.`;
}
