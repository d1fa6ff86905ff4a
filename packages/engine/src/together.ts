/** As `Promise.all`, but none is left running when another fails, which would outlast its step. */
export async function together<Work extends unknown[]>(
  ...work: Work
): Promise<{ [Place in keyof Work]: Awaited<Work[Place]> }> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
