import { pick } from 'es-toolkit';
import type { CitedPaper } from '#contract';
import { titleKey } from '#literature';
import type { KnownPaper } from './corpus.ts';

/** A library paper is read anew at each use, so only an outside paper keeps its abstract here. */
export type ShelvedPaper = CitedPaper & { abstract?: string | null };

const citation = (paper: CitedPaper): CitedPaper =>
  pick(paper, ['key', 'id', 'library_id', 'title', 'authors', 'year', 'url']);

const isSame = (a: Omit<CitedPaper, 'key'>, b: Omit<CitedPaper, 'key'>): boolean =>
  a.id && b.id ? a.id === b.id : (!!a.url && a.url === b.url) || titleKey(a.title) === titleKey(b.title);

/** The papers that have been given a key. A model cites by key alone, so whatever it cites exists. */
export class Shelf {
  readonly papers: ShelvedPaper[];

  constructor(papers: ShelvedPaper[] = []) {
    this.papers = [...papers];
  }

  /** Gives their keys. A paper that is there keeps the one that it has. */
  add(papers: (Omit<CitedPaper, 'key'> & Partial<KnownPaper>)[]): string[] {
    return papers.map((paper) => {
      const known = this.papers.find((other) => isSame(paper, other));
      if (known) return known.key;
      const key = `P${Math.max(0, ...this.papers.map((other) => Number(other.key.slice(1)))) + 1}`;
      this.papers.push({ ...citation({ ...paper, key }), ...(!paper.id && { abstract: paper.abstract }) });
      return key;
    });
  }

  get keys(): string[] {
    return this.papers.map(({ key }) => key);
  }

  get(key: string): ShelvedPaper | undefined {
    return this.papers.find((paper) => paper.key === key);
  }

  cited(): CitedPaper[] {
    return this.papers.map(citation);
  }
}
