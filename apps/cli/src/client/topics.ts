import { libraryId, topics } from './lookup.ts';
import { type Printing, printList, report } from './output.ts';
import { api } from './server.ts';

export async function list(options: Printing): Promise<void> {
  await printList(options, await topics(), { ID: ({ id }) => id, NAME: ({ name }) => name });
}

export async function add(name: string, options: Printing & { library?: string[] }): Promise<void> {
  const library_ids = await Promise.all(options.library?.map(libraryId) ?? []);
  const { id } = await api('POST /projects', { body: { name } });
  for (const library_id of library_ids)
    await api('PUT /projects/:id/libraries/:library_id', { params: { id, library_id } });
  report(options, await api('GET /projects/:id', { params: { id } }), id);
}
