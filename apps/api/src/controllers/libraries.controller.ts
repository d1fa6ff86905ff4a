import { Controller, Inject } from '@nestjs/common';
import type { Library, Page } from '#contract';
import type { Db } from '#db';
import { Tasks } from '#engine';
import {
  addCurator,
  changeLibrary,
  createLibrary,
  listLibraries,
  removeCurator,
  restoreLibrary,
  showLibrary,
  trashLibrary,
} from '#literature';
import { Caller, DB, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class LibrariesController {
  constructor(
    @Inject(DB) private readonly db: Db,
    private readonly tasks: Tasks,
  ) {}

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

  @Endpoint('DELETE /libraries/:id')
  trash(@Caller() caller: Caller, @Input() { params }: Input<'DELETE /libraries/:id'>): Promise<void> {
    return this.db.transaction((tx) => trashLibrary(tx, this.tasks, caller, params.id));
  }

  @Endpoint('POST /libraries/:id/restore')
  restore(@Caller() caller: Caller, @Input() { params }: Input<'POST /libraries/:id/restore'>): Promise<Library> {
    return this.db.transaction((tx) => restoreLibrary(tx, this.tasks, caller, params.id));
  }

  @Endpoint('POST /libraries/:id/curators')
  addCurator(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'POST /libraries/:id/curators'>,
  ): Promise<Library> {
    return this.db.transaction((tx) => addCurator(tx, this.tasks, caller, params.id, body.email));
  }

  @Endpoint('DELETE /libraries/:id/curators/:user_id')
  removeCurator(
    @Caller() caller: Caller,
    @Input() { params }: Input<'DELETE /libraries/:id/curators/:user_id'>,
  ): Promise<void> {
    return this.db.transaction((tx) => removeCurator(tx, this.tasks, caller, params.id, params.user_id));
  }
}
