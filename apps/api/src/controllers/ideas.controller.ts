import { Controller, type StreamableFile } from '@nestjs/common';
import type { Gate, Idea, IdeaComment, IdeaDetail, Page } from '#contract';
import { Engine } from '#engine';
import * as ideas from '#ideas';
import { Caller, download, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class IdeasController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('GET /projects/:id/ideas')
  list(@Caller() caller: Caller, @Input() { params, query }: Input<'GET /projects/:id/ideas'>): Promise<Page<Idea>> {
    return ideas.listIdeas(this.engine.db, caller, params.id, query);
  }

  @Endpoint('POST /projects/:id/ideas')
  add(@Caller() caller: Caller, @Input() { params, body }: Input<'POST /projects/:id/ideas'>): Promise<IdeaDetail> {
    return ideas.changeIdea<IdeaDetail>(
      this.engine,
      ({ id }) => id,
      (tx) => ideas.addIdea(tx, caller, params.id, body),
    );
  }

  @Endpoint('GET /ideas/:id')
  show(@Caller() caller: Caller, @Input() { params }: Input<'GET /ideas/:id'>): Promise<IdeaDetail> {
    return ideas.showIdea(this.engine.db, caller, params.id);
  }

  @Endpoint('PATCH /ideas/:id')
  edit(@Caller() caller: Caller, @Input() { params, body }: Input<'PATCH /ideas/:id'>): Promise<IdeaDetail> {
    return ideas.changeIdea(this.engine, params.id, (tx) => ideas.editIdea(tx, caller, params.id, body));
  }

  @Endpoint('DELETE /ideas/:id')
  trash(@Caller() caller: Caller, @Input() { params }: Input<'DELETE /ideas/:id'>): Promise<void> {
    return ideas.changeIdea(this.engine, params.id, (tx) => ideas.trashIdea(tx, caller, params.id));
  }

  @Endpoint('POST /ideas/:id/restore')
  restore(@Caller() caller: Caller, @Input() { params }: Input<'POST /ideas/:id/restore'>): Promise<IdeaDetail> {
    return ideas.changeIdea(this.engine, params.id, (tx) => ideas.restoreIdea(tx, caller, params.id));
  }

  @Endpoint('GET /ideas/:id/export')
  async export(@Caller() caller: Caller, @Input() { params }: Input<'GET /ideas/:id/export'>): Promise<StreamableFile> {
    const { markdown, filename } = await ideas.exportIdea(this.engine, caller, params.id);
    return download(Buffer.from(markdown), { type: 'text/markdown; charset=utf-8', filename });
  }

  @Endpoint('POST /ideas/:id/promote')
  promote(@Caller() caller: Caller, @Input() { params }: Input<'POST /ideas/:id/promote'>): Promise<Gate> {
    return ideas.requestPromotion(this.engine, caller, params.id);
  }

  @Endpoint('GET /ideas/:id/comments')
  comments(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /ideas/:id/comments'>,
  ): Promise<Page<IdeaComment>> {
    return ideas.listComments(this.engine.db, caller, params.id, query);
  }

  @Endpoint('POST /ideas/:id/comments')
  comment(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'POST /ideas/:id/comments'>,
  ): Promise<IdeaComment> {
    return ideas.changeIdea(this.engine, params.id, (tx) => ideas.addComment(tx, caller, params.id, body.text));
  }

  @Endpoint('DELETE /ideas/:id/comments/:comment_id')
  deleteComment(
    @Caller() caller: Caller,
    @Input() { params }: Input<'DELETE /ideas/:id/comments/:comment_id'>,
  ): Promise<void> {
    return ideas.changeIdea(this.engine, params.id, (tx) =>
      ideas.deleteComment(tx, caller, params.id, params.comment_id),
    );
  }
}
