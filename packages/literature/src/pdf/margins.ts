import { heightOf, type Box } from './geometry.ts';
import type { Line, Page } from './page.ts';

const PAGE_NUMBER = /^[-–—\s]*(?:page\s+)?(?:\d{1,5}|[ivx]{1,6})(?:\s*(?:of|\/)\s*\d+)?[-–—\s]*$/i;
/** The share of the page's height, at either end, in which headers and footers are looked for. */
const MARGIN = 0.16;

/** Drops page numbers, and lines that recur at the same height at the top or bottom of several pages. */
export function withoutRunningLines(pages: Page[]): Page[] {
  const keyOf = (line: Line): string => `${Math.round(line.baseline / 4)} ${line.text.replace(/[\d\s]+/g, '')}`;
  const edges = pages.map(edgeLines);
  const counts = new Map<string, number>();
  for (const lines of edges) for (const key of new Set(lines.map(keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);

  // Left and right pages may differ, and the first often has none.
  const enough = Math.max(2, Math.min(6, Math.floor((pages.length - 1) / 3)));
  return pages.map((page, index) => {
    const running = edges[index]!.filter((line) => PAGE_NUMBER.test(line.text) || counts.get(keyOf(line))! >= enough);
    const header = running.find((line) => line.top < page.height / 2);
    const underlinesHeader = (box: Box): boolean =>
      header !== undefined && heightOf(box) < 2.5 && box.top < header.bottom + 8;
    return {
      ...page,
      lines: page.lines.filter((line) => !running.includes(line)),
      graphics: page.graphics.filter((box) => !underlinesHeader(box)),
    };
  });
}

/** The lines at either end of a page, up to two rows of them, that a gap sets apart from the rest. */
function edgeLines({ lines, height }: Page): Line[] {
  const downwards = lines.filter((line) => !line.embedded).sort((a, b) => a.baseline - b.baseline);
  return [downwards, downwards.toReversed()].flatMap((inwards) => {
    const end = inwards.findIndex(
      (line, i) => Math.abs((inwards[i + 1]?.baseline ?? Infinity) - line.baseline) > 1.6 * line.size,
    );
    const edge = inwards.slice(0, end + 1);
    const inMargin = edge.every((line) => line.bottom < MARGIN * height || line.top > (1 - MARGIN) * height);
    return inMargin && edge.every((line) => Math.abs(line.baseline - edge[0]!.baseline) < 1.7 * line.size) ? edge : [];
  });
}
