import { Controller, Inject } from '@nestjs/common';
import type { IngestState, Library, Page } from '#contract';
import type { Db } from '#db';
import {
  addCurator,
  changeLibrary,
  createLibrary,
  listLibraries,
  removeCurator,
  restoreLibrary,
  showIngestState,
  showLibrary,
} from '#literature';
import { Caller, DB, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class LibrariesController {
  constructor(@Inject(DB) private readonly db: Db) {}

  @Endpoint('GET /libraries')
  list(@Caller() caller: Caller, @Input() { query }: Input<'GET /libraries'>): Promise<Page<Library>> {
    return listLibraries(this.db, caller, query);
  }

  @Endpoint('POST /libraries')
  create(@Caller() caller: Caller, @Input() { body }: Input<'POST /libraries'>): Promise<Library> {
    return this.db.transaction((tx) => createLibrary(tx, caller, body));
  }

  @Endpoint('GET /libraries/:id')
  show(@Caller() caller: Caller, @Input() { params }: Input<'GET /libraries/:id'>): Promise<Library> {
    return showLibrary(this.db, caller, params.id);
  }

  @Endpoint('PATCH /libraries/:id')
  change(@Caller() caller: Caller, @Input() { params, body }: Input<'PATCH /libraries/:id'>): Promise<Library> {
    return this.db.transaction((tx) => changeLibrary(tx, caller, params.id, body));
  }

  @Endpoint('GET /libraries/:id/ingest/state')
  ingestState(
    @Caller() caller: Caller,
    @Input() { params }: Input<'GET /libraries/:id/ingest/state'>,
  ): Promise<IngestState> {
    return showIngestState(this.db, caller, params.id);
  }

  @Endpoint('POST /libraries/:id/restore')
  restore(@Caller() caller: Caller, @Input() { params }: Input<'POST /libraries/:id/restore'>): Promise<Library> {
    return this.db.transaction((tx) => restoreLibrary(tx, caller, params.id));
  }

  @Endpoint('POST /libraries/:id/curators')
  addCurator(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'POST /libraries/:id/curators'>,
  ): Promise<Library> {
    return this.db.transaction((tx) => addCurator(tx, caller, params.id, body.email));
  }

  @Endpoint('DELETE /libraries/:id/curators/:user_id')
  removeCurator(
    @Caller() caller: Caller,
    @Input() { params }: Input<'DELETE /libraries/:id/curators/:user_id'>,
  ): Promise<void> {
    return this.db.transaction((tx) => removeCurator(tx, caller, params.id, params.user_id));
  }
}
