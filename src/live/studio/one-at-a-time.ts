type InTurn = <T>(work: () => Promise<T>) => Promise<T>;

/** Gives a function that starts each piece of work once the one before has settled. */
export function oneAtATime(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}
