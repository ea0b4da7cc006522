/** The part of JSON Schema that describes rules. `{}` allows anything. */
export interface Shape {
  readonly type?: string | readonly string[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: boolean | Shape;
  readonly items?: Shape;
  readonly prefixItems?: readonly Shape[];
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly anyOf?: readonly Shape[];
  readonly oneOf?: readonly Shape[];
  readonly description?: string;
  readonly default?: unknown;
  readonly minimum?: number;
  readonly maximum?: number;
}

/** What a shape allows, with its unions laid flat. */
export interface AllowedValues {
  readonly anything: boolean;
  readonly literals: readonly unknown[];
  /** The shape for each allowed type, with `integer` filed under `number`. */
  readonly types: ReadonlyMap<string, Shape>;
}

export function alternativesOf(shape: Shape): Shape[] {
  return (shape.anyOf ?? shape.oneOf)?.flatMap(alternativesOf) ?? [shape];
}

const knownAllowed = new WeakMap<Shape, AllowedValues>();

export function allowedBy(shape: Shape): AllowedValues {
  const known = knownAllowed.get(shape);
  if (known) return known;
  const allowed = { anything: false, literals: [] as unknown[], types: new Map<string, Shape>() };
  for (const alternative of alternativesOf(shape)) {
    if (alternative.enum) allowed.literals.push(...alternative.enum);
    else if ('const' in alternative) allowed.literals.push(alternative.const);
    else if (alternative.type === undefined) allowed.anything = true;
    else
      for (const type of [alternative.type].flat()) allowed.types.set(type.replace('integer', 'number'), alternative);
  }
  knownAllowed.set(shape, allowed);
  return allowed;
}

export function allowsNull(shape: Shape): boolean {
  const { anything, literals, types } = allowedBy(shape);
  return anything || types.has('null') || literals.includes(null);
}
