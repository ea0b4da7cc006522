import { Redis, type RedisOptions } from 'ioredis';
import { InputError, messageOf } from '../../engine/errors.js';

const RECONNECT_MS = 500;
const CONNECT_TIMEOUT_MS = 10_000;
const REDIS_PORT = 6379;
const IN_CLUSTER = 'it is in cluster mode. Use a Redis that runs as one server.';

export interface QueueAddress {
  /** With no user and no password: all of the URL that a message may hold. */
  shown: string;
  options: RedisOptions;
}

export function parseAddress(written: string): QueueAddress {
  try {
    const { protocol, host, hostname, port, pathname, search, hash, username, password } = new URL(written);
    // An unescaped password spills into the later parts, which would then be shown.
    if (!/^rediss?:$/.test(protocol) || !hostname || !/^\/?\d*$/.test(pathname) || search || hash) throw new Error();
    const options = {
      host: hostname.replace(/^\[|\]$/g, ''),
      port: Number(port || REDIS_PORT),
      db: Number(pathname.slice(1)),
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || process.env.PLAYPROOF_REDIS_PASSWORD,
      tls: protocol === 'rediss:' ? { servername: /^[\d.]+$|^\[/.test(hostname) ? undefined : hostname } : undefined,
    };
    return { shown: `${protocol}//${host}${pathname}`, options };
  } catch {
    throw new InputError(
      '--queue takes a URL such as redis://HOST:6379, or rediss://:PASSWORD@HOST:6380/0 for TLS. ' +
        'In a password, write / ? # and % as %2F %3F %23 and %25, or put it in PLAYPROOF_REDIS_PASSWORD.',
    );
  }
}

/** Fails at once if Redis cannot be used now. From then on it reconnects for ever, and commands wait for that. */
export async function connect({ shown, options }: QueueAddress): Promise<Redis> {
  const redis = new Redis({
    ...options,
    lazyConnect: true,
    connectTimeout: CONNECT_TIMEOUT_MS,
    disconnectTimeout: 0,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
  });
  let timer: NodeJS.Timeout | undefined;
  const failure = new Promise((_resolve, reject) => {
    redis.on('error', reject);
    timer = setTimeout(() => reject(new Error('it does not answer')), CONNECT_TIMEOUT_MS);
  });
  try {
    await Promise.race([failure, redis.connect().then(() => checkServer(redis))]);
    return redis;
  } catch (error) {
    redis.disconnect();
    throw new InputError(`--queue: cannot use Redis at ${shown}: ${explain(error)}`);
  } finally {
    clearTimeout(timer);
  }
}

class UnfitServer extends Error {}

/** A user who may not call INFO is taken to have a server that fits. */
async function checkServer(redis: Redis): Promise<void> {
  await redis.ping();
  const info = await redis.info().catch(() => '');
  const [, version, major, minor] = /^redis_version:((\d+)\.(\d+)\S*)/m.exec(info) ?? [];
  if (Number(major) * 100 + Number(minor) < 602)
    throw new UnfitServer(`it is version ${version}. Use Redis 6.2 or later.`);
  if (/^cluster_enabled:1/m.test(info)) throw new UnfitServer(IN_CLUSTER);
}

/** Tells of each outage once, and of its end. */
export function tellOfOutages(redis: Redis, { shown }: QueueAddress, tell: (text: string) => void): void {
  let isDown = false;
  redis.on('reconnecting', () => {
    if (!isDown) tell(`Lost Redis at ${shown}. Trying again until it is back.`);
    isDown = true;
  });
  redis.on('ready', () => {
    if (isDown) tell('Redis is back.');
    isDown = false;
  });
}

function explain(error: unknown): string {
  if (error instanceof UnfitServer) return error.message;
  const said = messageOf(error) || ((error as NodeJS.ErrnoException).code ?? '');
  if (/NOAUTH|WRONGPASS|AUTH/.test(said))
    return 'the password is missing or wrong. Give it as redis://:PASSWORD@HOST, or in PLAYPROOF_REDIS_PASSWORD.';
  if (/cluster mode/.test(said)) return IN_CLUSTER;
  if (/certificate/i.test(said))
    return `${said}. If its certificate is your own, name the file in NODE_EXTRA_CA_CERTS.`;
  return `${said.replace(/\.$/, '')}. Check that it is running, and that the URL starts with rediss:// only if it uses TLS.`;
}
