import { Controller } from '@nestjs/common';
import type { Passages, SearchResults } from '#contract';
import { Engine } from '#engine';
import { findPassages, searchPapers } from '#literature';
import { Caller, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class SearchController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('GET /search')
  search(@Caller() caller: Caller, @Input() { query }: Input<'GET /search'>): Promise<SearchResults> {
    return searchPapers(this.engine, caller, query);
  }

  @Endpoint('GET /documents/:id/passages')
  passages(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /documents/:id/passages'>,
  ): Promise<Passages> {
    return findPassages(this.engine, caller, params.id, query);
  }
}
