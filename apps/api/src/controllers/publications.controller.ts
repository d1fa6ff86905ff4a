import { Controller } from '@nestjs/common';
import type { AuthorProfile, Page, Publication, SavedAuthorProfile } from '#contract';
import { Engine } from '#engine';
import { authorProfile, decidePublication, listPublications, saveAuthorProfile } from '#literature';
import { Caller, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class PublicationsController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('GET /me/author-profile')
  profile(@Caller() caller: Caller): Promise<AuthorProfile> {
    return authorProfile(this.engine.db, caller);
  }

  @Endpoint('PUT /me/author-profile')
  saveProfile(
    @Caller() caller: Caller,
    @Input() { body }: Input<'PUT /me/author-profile'>,
  ): Promise<SavedAuthorProfile> {
    return saveAuthorProfile(this.engine, caller, body);
  }

  @Endpoint('GET /me/publications')
  list(@Caller() caller: Caller, @Input() { query }: Input<'GET /me/publications'>): Promise<Page<Publication>> {
    return listPublications(this.engine.db, caller, query);
  }

  @Endpoint('POST /me/publications/:id/confirm')
  confirm(
    @Caller() caller: Caller,
    @Input() { params }: Input<'POST /me/publications/:id/confirm'>,
  ): Promise<Publication> {
    return decidePublication(this.engine.db, caller, params.id, 'confirmed');
  }

  @Endpoint('POST /me/publications/:id/reject')
  reject(
    @Caller() caller: Caller,
    @Input() { params }: Input<'POST /me/publications/:id/reject'>,
  ): Promise<Publication> {
    return decidePublication(this.engine.db, caller, params.id, 'rejected');
  }
}
