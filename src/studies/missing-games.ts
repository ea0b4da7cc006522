import { counted } from '../analysis/figures.js';

class CutShort extends Error {}

/** What any result may say of games that it lacks. */
export interface Incomplete {
  /** Only if the study was stopped before its end. The figures then rest on the games played so far. */
  partial?: true;
  /** What was cut short or not played, in words. */
  left_out: string[];
}

/** The games that a study wanted and did not get: it was interrupted, or may only read what was stored. */
export class MissingGames {
  private readonly gamesByStage = new Map<string, number>();
  private needsEveryGame = false;

  constructor(
    /** Whether any games that are missing are so because play was stopped. */
    private isStopped: boolean,
  ) {}

  get isEmpty(): boolean {
    return this.gamesByStage.size === 0;
  }

  get isPartial(): boolean {
    return this.isStopped && !this.isEmpty;
  }

  note(stage: string, games: number, interrupt: AbortSignal | undefined): void {
    if (games === 0) return;
    this.isStopped ||= interrupt?.aborted ?? false;
    this.gamesByStage.set(stage, (this.gamesByStage.get(stage) ?? 0) + games);
    if (this.needsEveryGame) throw new CutShort();
  }

  /** For a part of a study that needs every game that it asks for. It is left at the first stage that lacks one. */
  async unlessCutShort<T>(part: () => Promise<T>): Promise<T | undefined> {
    this.needsEveryGame = true;
    try {
      return await part();
    } catch (error) {
      if (error instanceof CutShort) return undefined;
      throw error;
    } finally {
      this.needsEveryGame = false;
    }
  }

  /** A result that lacks nothing comes back as it is. */
  mark<Result extends Incomplete>(result: Result): Result {
    if (this.isEmpty) return result;
    const missing = this.isStopped
      ? ['all that was still to be played when the run stopped']
      : Array.from(
          this.gamesByStage,
          ([stage, games]) => `${counted(games, 'game')} that the run never played (${stage})`,
        );
    return { ...result, left_out: [...result.left_out, ...missing], ...(this.isStopped && { partial: true }) };
  }
}
