import { InputError } from '../../engine/errors.js';
import { suggestName } from '../../engine/names.js';
import { isFields } from '../../engine/plain-data.js';
import { notify } from '../files/notice.js';
import { findName } from '../files/spelling.js';

/** Finds an item of a list by its id or its name, or, in a list with no `id`, by its index. */
export class RowFinder {
  /** The indexes of the rows that have each id; and after them, each name that is no id. */
  private readonly rows = new Map<string, number[]>();
  private readonly takesIndexes: boolean;

  constructor(private readonly list: readonly unknown[]) {
    const columns = [...new Set(list.filter(isFields).flatMap(Object.keys))];
    this.takesIndexes = !columns.includes('id');
    for (const column of ['id', 'name'].flatMap((key) => findName(key, columns) ?? [])) {
      const taken = new Set(this.rows.keys());
      list.forEach((row, at) => {
        const label = isFields(row) && row[column] !== undefined ? String(row[column]) : undefined;
        if (label === undefined || taken.has(label)) return;
        if (!this.rows.has(label)) this.rows.set(label, []);
        this.rows.get(label)?.push(at);
      });
    }
  }

  has(label: string): boolean {
    return this.rows.has(label);
  }

  indexOf(written: string, place: () => string): number {
    if (this.takesIndexes && /^\d+$/.test(written) && Number(written) < this.list.length) {
      if (this.rows.get(written)?.includes(Number(written)) === false)
        notify(
          place(),
          `${written} is read as an index, counted from 0. To name rows by number, head their column "id".`,
        );
      return Number(written);
    }
    if (this.rows.size === 0)
      throw new InputError(`${place()} has no item "${written}". It has ${this.list.length}, numbered from 0.`);
    // Without its hyphen, the id 1-2 would be 12.
    const isExact = this.rows.has(written) || !/\p{L}/u.test(written);
    const [index, other] = this.rows.get((!isExact && findName(written, [...this.rows.keys()])) || written) ?? [];
    const asked = `the ${this.takesIndexes ? 'name' : 'id'} "${written}"`;
    if (index === undefined)
      throw new InputError(`${place()} has no row with ${asked}. ${suggestName(written, [...this.rows.keys()])}`);
    if (other !== undefined) throw new InputError(`${place()} has more than one row with ${asked}. Give each its own.`);
    return index;
  }
}
