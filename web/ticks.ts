import { useEffect, useState } from 'preact/hooks';

/** Draws the component again this often. */
export function useTicks(ms: number): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((before) => before + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
}
