import { Controller, Inject } from '@nestjs/common';
import type { Concept, ConceptDetail, LibraryPaper, Page, PaperDetail } from '#contract';
import type { Db } from '#db';
import { decidePapers, listConcepts, listPapers, showConcept, showPaper } from '#literature';
import { Caller, DB, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class PapersController {
  constructor(@Inject(DB) private readonly db: Db) {}

  @Endpoint('GET /libraries/:id/papers')
  list(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /libraries/:id/papers'>,
  ): Promise<Page<LibraryPaper>> {
    return listPapers(this.db, caller, params.id, query);
  }

  @Endpoint('GET /libraries/:id/papers/:paper_id')
  show(
    @Caller() caller: Caller,
    @Input() { params }: Input<'GET /libraries/:id/papers/:paper_id'>,
  ): Promise<PaperDetail> {
    return showPaper(this.db, caller, params.id, params.paper_id);
  }

  @Endpoint('POST /libraries/:id/papers/decisions')
  decide(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'POST /libraries/:id/papers/decisions'>,
  ): Promise<{ changed: number }> {
    return decidePapers(this.db, caller, params.id, body);
  }

  @Endpoint('GET /libraries/:id/concepts')
  concepts(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /libraries/:id/concepts'>,
  ): Promise<Page<Concept>> {
    return listConcepts(this.db, caller, params.id, query);
  }

  @Endpoint('GET /libraries/:id/concepts/:concept_id')
  concept(
    @Caller() caller: Caller,
    @Input() { params }: Input<'GET /libraries/:id/concepts/:concept_id'>,
  ): Promise<ConceptDetail> {
    return showConcept(this.db, caller, params.id, params.concept_id);
  }
}
