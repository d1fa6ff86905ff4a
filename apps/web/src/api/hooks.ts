import {
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { get } from 'es-toolkit/compat';
import type { Call, EndpointName, Page, Reply } from '#contract';
import { ApiError } from '#contract/errors';
import { fieldErrors } from '../parts/errors.ts';
import { notify, notifyError } from '../parts/notify.ts';
import { api, queryClient } from './client.ts';

type ReadName = Extract<EndpointName, `GET ${string}`>;
type ListName = { [Name in ReadName]: Reply<Name> extends Page<unknown> ? Name : never }[ReadName];
type ItemOf<Name extends ListName> = Reply<Name> extends Page<infer Item> ? Item : never;
type Arguments<Name extends EndpointName, Options> =
  object extends Call<Name> ? [call?: Call<Name>, options?: Options] : [call: Call<Name>, options?: Options];

const send = api as <Result>(name: EndpointName, call?: unknown) => Promise<Result>;

export function useApi<Name extends ReadName>(
  name: Name,
  ...[call, options]: Arguments<Name, Omit<UseQueryOptions<Reply<Name>>, 'queryKey' | 'queryFn'>>
): UseQueryResult<Reply<Name>> {
  return useQuery({
    queryKey: [name, call ?? {}],
    queryFn: ({ signal }) => send<Reply<Name>>(name, { ...(call as object), signal }),
    ...options,
  });
}

export type Pages<Item> = UseInfiniteQueryResult<Item[]>;

const allItems = <Item>({ pages }: { pages: Page<Item>[] }): Item[] => pages.flatMap((page) => page.items);

/** A paged list. Its `data` is the items of all pages so far, which stay on show while new filters load. */
export function usePages<Name extends ListName>(
  name: Name,
  ...[call, options]: Arguments<Name, { enabled?: boolean; refetchInterval?: number | false }>
): Pages<ItemOf<Name>> {
  const { params, query } = (call ?? {}) as { params?: object; query?: object };
  const subject = JSON.stringify(params);
  return useInfiniteQuery({
    queryKey: [name, { params, query }, subject],
    queryFn: ({ signal, pageParam }) =>
      send<Page<ItemOf<Name>>>(name, { params, query: { ...query, cursor: pageParam }, signal }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next_cursor,
    placeholderData: (previous, previousQuery) => (previousQuery?.queryKey[2] === subject ? previous : undefined),
    select: allItems,
    ...options,
  });
}

interface SendOptions<Name extends EndpointName> {
  /** Shown as a notification afterwards. */
  success?: string;
  onSuccess?: (reply: Reply<Name>, call: Call<Name>) => unknown;
  /** Invalid fields are shown in this form, whose field names must be those of the body. */
  form?: { setErrors(errors: Record<string, string>): void; getValues(): object };
  /** The caller shows `error` itself: any, or only the one with this code. */
  quiet?: boolean | string;
}

/** A call that changes something. Afterwards all that is on show is fetched again; a failure is a notification. */
export function useSend<Name extends Exclude<EndpointName, ReadName>>(
  name: Name,
  { success, onSuccess, form, quiet }: SendOptions<Name> = {},
): UseMutationResult<Reply<Name>, Error, Call<Name>> {
  return useMutation({
    mutationFn: (call: Call<Name>) => send<Reply<Name>>(name, call),
    async onSuccess(reply, call) {
      if (success) notify(success);
      await onSuccess?.(reply, call);
    },
    onError(error) {
      const errors = fieldErrors(error);
      form?.setErrors(errors);
      const fields = Object.keys(errors);
      const isInForm = form && fields.length > 0 && fields.every((field) => isFilledIn(form.getValues(), field));
      const isShown = error instanceof ApiError && error.code === quiet;
      if (quiet !== true && !isShown && !isInForm) notifyError(error);
    },
    // Also after a refusal, which often means that someone else got there first.
    onSettled: () => void queryClient.invalidateQueries(),
  });
}

const isFilledIn = (values: object, field: string): boolean => get(values, field) !== undefined;
