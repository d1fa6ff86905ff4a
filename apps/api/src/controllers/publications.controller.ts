import { Controller, Inject } from '@nestjs/common';
import type { AuthorProfile, Page, Publication } from '#contract';
import type { Db } from '#db';
import { authorProfile, decidePublication, listPublications, saveAuthorProfile } from '#literature';
import { Caller, DB, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class PublicationsController {
  constructor(@Inject(DB) private readonly db: Db) {}

  @Endpoint('GET /me/author-profile')
  profile(@Caller() caller: Caller): Promise<AuthorProfile> {
    return authorProfile(this.db, caller);
  }

  @Endpoint('PUT /me/author-profile')
  saveProfile(@Caller() caller: Caller, @Input() { body }: Input<'PUT /me/author-profile'>): Promise<AuthorProfile> {
    return saveAuthorProfile(this.db, caller, body);
  }

  @Endpoint('GET /me/publications')
  list(@Caller() caller: Caller, @Input() { query }: Input<'GET /me/publications'>): Promise<Page<Publication>> {
    return listPublications(this.db, caller, query);
  }

  @Endpoint('POST /me/publications/:id/confirm')
  confirm(
    @Caller() caller: Caller,
    @Input() { params }: Input<'POST /me/publications/:id/confirm'>,
  ): Promise<Publication> {
    return decidePublication(this.db, caller, params.id, 'confirmed');
  }

  @Endpoint('POST /me/publications/:id/reject')
  reject(
    @Caller() caller: Caller,
    @Input() { params }: Input<'POST /me/publications/:id/reject'>,
  ): Promise<Publication> {
    return decidePublication(this.db, caller, params.id, 'rejected');
  }
}
