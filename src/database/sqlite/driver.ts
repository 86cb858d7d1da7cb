// Kysely's driver over the reader and the writer.
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult, TransactionSettings } from 'kysely';
import { whenUnlocked } from './locks.js';
import type { Reader } from './reader.js';
import type { Writer } from './writer.js';

/** Kysely takes one of these for each transaction, and for each statement outside any. */
class Session implements DatabaseConnection {
  /** Set inside a transaction. */
  end: ((isKept: boolean) => Promise<void>) | null = null;
  private isWriting = false;

  constructor(
    private readonly reader: Reader | null,
    private readonly writer: Writer,
  ) {}

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { reader, writer } = this;
    if (this.isWriting) return writer.execute(query);
    if (!reader || !query.sql.startsWith('select')) return writer.write(query);
    return whenUnlocked(() => ({ rows: reader.all<Row>(query) }));
  }

  streamQuery(): never {
    throw new Error('Streaming is not supported');
  }

  async begin({ accessMode }: TransactionSettings): Promise<void> {
    const { reader, writer } = this;
    if (reader && accessMode === 'read only') {
      reader.exec('begin');
      this.end = async () => reader.exec('commit');
      return;
    }
    await new Promise<void>((begun, failed) => {
      const committed: Promise<void> = writer.transact(
        () =>
          new Promise<void>((keep, takeBack) => {
            this.isWriting = true;
            this.end = (isKept) => {
              if (isKept) keep();
              else takeBack();
              return isKept ? committed : committed.catch(() => {});
            };
            begun();
          }),
      );
      committed.catch(failed);
    });
  }
}

/** A database in memory has only the one connection, and so no reader. */
export function createDriver(reader: Reader | null, writer: Writer): Driver {
  return {
    init: async () => {},
    acquireConnection: async () => new Session(reader, writer),
    beginTransaction: (session: Session, settings) => session.begin(settings),
    commitTransaction: async (session: Session) => session.end?.(true),
    rollbackTransaction: async (session: Session) => session.end?.(false),
    releaseConnection: async () => {},
    async destroy() {
      reader?.close();
      await writer.close();
    },
  };
}
