/** Where the day's record is kept, and who may hold a reservation in it. */
export interface DayStorage {
  /** Names this process or workflow run. */
  holder: string;
  /** The longest time between two writes of a running agent's spend. */
  longestPauseMs: number;
  /** The command that deletes the record. */
  howToReset: string;
  read(): Promise<StoredRecord>;
  /** Writes the record if it is still as it was read. Returns why not, if it did not. */
  replace(read: StoredRecord, text: string): Promise<string | undefined>;
  hasEnded(holder: string): Promise<boolean>;
}

/** Both fields are absent while there is no record. */
export interface StoredRecord {
  bytes?: Buffer;
  version?: string;
}
