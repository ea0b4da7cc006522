import { z } from 'zod';
import { InputError } from '../../engine/errors.js';

const ANSWER_MS = 5_000;
const UNAUTHORIZED = 401;

export interface TwitchSecrets {
  /** Without one, chat is read as an anonymous guest. */
  token?: string;
  /** The account that the token belongs to, for when Twitch cannot be asked. The channel's own, unless given. */
  login?: string;
  refreshToken?: string;
  clientId?: string;
  clientSecret?: string;
}

export interface Account {
  token: string;
  name: string;
  mayPost: boolean;
}

const TOKEN = /^[!-~]+$/;
const NAME = /^\w+$/;
const validated = z.object({
  login: z.string().regex(NAME),
  scopes: z.array(z.string()),
  client_id: z.string().optional(),
});
const refreshed = z.object({ access_token: z.string().regex(TOKEN), refresh_token: z.string().optional() });

/** Keeps a working token, for as long as Twitch gives one. */
export class TwitchLogin {
  /** Undefined for a guest. */
  account: Account | undefined;
  private readonly name: string;
  private readonly secrets: TwitchSecrets;
  /** The token that chat refused, though Twitch may still call it valid. */
  private refusedToken: string | undefined;

  constructor(
    secrets: TwitchSecrets,
    channel: string,
    private readonly url: string,
  ) {
    const token = secrets.token?.trim().replace(/^oauth:/, '');
    if (token && !TOKEN.test(token))
      throw new InputError('TWITCH_TOKEN holds a space or an odd character. Copy it again.');
    if (token && secrets.login && !NAME.test(secrets.login))
      throw new InputError("TWITCH_LOGIN must be an account's name, such as my_bot.");
    this.name = (secrets.login || channel).toLowerCase();
    this.secrets = { ...secrets, token };
  }

  /** A token was given, but none works. */
  get hasFailed(): boolean {
    return Boolean(this.secrets.token) && !this.account;
  }

  /** Asks Twitch whether the token works, and gets a new one if it does not. Twitch wants this done every hour. */
  async check(): Promise<void> {
    if (!this.secrets.token) return;
    this.account = (await this.validate()) ?? ((await this.refresh()) ? await this.validate() : undefined);
  }

  /** A second refusal in a row leaves a guest until the next check, so that tokens are not fetched without end. */
  async noteRefusal(): Promise<void> {
    const isSecond = this.refusedToken !== undefined;
    this.refusedToken = this.secrets.token;
    if (isSecond) this.account = undefined;
    else await this.check();
  }

  noteWelcome(): void {
    if (this.account) this.refusedToken = undefined;
  }

  private async validate(): Promise<Account | undefined> {
    const { token } = this.secrets;
    if (!token || token === this.refusedToken) return undefined;
    const { status, body } = await this.call('validate', { headers: { Authorization: `OAuth ${token}` } });
    if (status === UNAUTHORIZED) return undefined;
    const { data } = validated.safeParse(body);
    // With no clear answer the token is tried as it is, and chat accepts or refuses it.
    if (!data) return { token, name: this.account?.name ?? this.name, mayPost: this.account?.mayPost ?? true };
    this.secrets.clientId ||= data.client_id;
    return { token, name: data.login, mayPost: data.scopes.includes('chat:edit') };
  }

  private async refresh(): Promise<boolean> {
    const { refreshToken, clientId, clientSecret } = this.secrets;
    if (!refreshToken || !clientId) return false;
    const body = new URLSearchParams({
      grant_type: 'refresh_token',
      refresh_token: refreshToken,
      client_id: clientId,
      ...(clientSecret && { client_secret: clientSecret }),
    });
    const { data } = refreshed.safeParse((await this.call('token', { method: 'POST', body })).body);
    if (data)
      Object.assign(this.secrets, { token: data.access_token, refreshToken: data.refresh_token ?? refreshToken });
    return data !== undefined;
  }

  private async call(path: string, request: RequestInit): Promise<{ status?: number; body?: unknown }> {
    const options = { ...request, redirect: 'error', signal: AbortSignal.timeout(ANSWER_MS) } as const;
    const response = await fetch(`${this.url}/${path}`, options).catch(() => undefined);
    return { status: response?.status, body: await response?.json().catch(() => undefined) };
  }
}
