const REFUSALS = ['REJECTED', 'CANCELLED'] as const;
const QUERIES = ['DATA_INCOMPLETE', 'INVALID_DATA', 'INVESTIGATION'] as const;
const APPROVALS = ['READY_TO_PROCESS', 'VALID_NO_TRANSACTION'] as const;
const OVERRIDES = ['FORCE_TO_PROCESS', 'FORCED_BY_MANUFACTURER', 'FORCED_BY_LOADER'] as const;
const AFTER_APPROVAL = ['TRANSACTION_PROCESSING', 'VALID_NO_TRANSACTION', 'INVESTIGATION', 'CANCELLED'] as const;

/** Every move that a sale can make. A draft is no registration yet, and only leaves by being submitted. */
const TABLE = {
  DRAFT: ['QUEUE'],
  QUEUE: ['VALIDATING', 'CANCELLED'],
  VALIDATING: ['VALID', 'VALIDATION_FAILED', 'DATA_INCOMPLETE'],
  VALID: ['VERIFYING', 'FINAL_CHECK', ...APPROVALS, ...QUERIES, ...REFUSALS],
  VALIDATION_FAILED: ['QUEUE', 'VERIFYING', ...OVERRIDES, ...QUERIES, 'FINALLY_INVALID', ...REFUSALS],
  VERIFYING: ['FINAL_CHECK', 'VERIFIED_INCOMPLETE', ...QUERIES, ...REFUSALS],
  VERIFIED_INCOMPLETE: ['QUEUE', ...OVERRIDES, 'FINALLY_INVALID', ...REFUSALS],
  DATA_INCOMPLETE: ['QUEUE', 'FINALLY_INVALID', ...REFUSALS],
  INVALID_DATA: ['QUEUE', 'FINALLY_INVALID', ...REFUSALS],
  INVESTIGATION: ['QUEUE', 'FINAL_CHECK', 'DATA_INCOMPLETE', ...OVERRIDES, 'FINALLY_INVALID', ...REFUSALS],
  FINAL_CHECK: [...APPROVALS, ...QUERIES, ...REFUSALS],
  READY_TO_PROCESS: AFTER_APPROVAL,
  FORCE_TO_PROCESS: AFTER_APPROVAL,
  FORCED_BY_MANUFACTURER: AFTER_APPROVAL,
  FORCED_BY_LOADER: AFTER_APPROVAL,
  TRANSACTION_PROCESSING: ['TRANSACTION_FINISHED', 'TRANSACTION_ERROR', 'READY_TO_PROCESS'],
  TRANSACTION_ERROR: ['READY_TO_PROCESS', 'DATA_INCOMPLETE', 'INVESTIGATION', 'CANCELLED'],
  TRANSACTION_FINISHED: ['TRANSACTION_ERROR', 'CLAWBACK'],
  VALID_NO_TRANSACTION: ['CLAWBACK'],
  REJECTED: ['INVESTIGATION'],
  FINALLY_INVALID: [],
  CANCELLED: [],
  CLAWBACK: [],
} as const;

export type SaleStatus = keyof typeof TABLE;
export const SALE_STATUSES = Object.keys(TABLE) as [SaleStatus, ...SaleStatus[]];
export const TRANSITIONS: Record<SaleStatus, readonly SaleStatus[]> = TABLE;

/** Approved, with the cashback or gift still to be sent. */
export const PAYABLE_STATUSES: SaleStatus[] = ['READY_TO_PROCESS', ...OVERRIDES];

const STATUSES_BY_STAGE = {
  DRAFT: ['DRAFT'],
  IN_REVIEW: ['QUEUE', 'VALIDATING', 'VALID', 'VALIDATION_FAILED', 'VERIFYING', 'INVESTIGATION', 'FINAL_CHECK'],
  ACTION_NEEDED: ['DATA_INCOMPLETE', 'INVALID_DATA', 'VERIFIED_INCOMPLETE'],
  APPROVED: [...PAYABLE_STATUSES, 'TRANSACTION_PROCESSING', 'TRANSACTION_ERROR'],
  COMPLETED: ['TRANSACTION_FINISHED', 'VALID_NO_TRANSACTION'],
  DECLINED: ['REJECTED', 'FINALLY_INVALID', 'CLAWBACK'],
  CANCELLED: ['CANCELLED'],
} satisfies Record<string, SaleStatus[]>;

/** What partners and consumers see of a status. */
export type Stage = keyof typeof STATUSES_BY_STAGE;
export const STAGES = Object.keys(STATUSES_BY_STAGE) as [Stage, ...Stage[]];

export const statusesOf = (...stages: Stage[]): SaleStatus[] => stages.flatMap((stage) => STATUSES_BY_STAGE[stage]);
export const stageOf = (status: SaleStatus): Stage =>
  STAGES.find((stage) => statusesOf(stage).includes(status)) as Stage;

export const isGranted = (status: SaleStatus): boolean => statusesOf('APPROVED', 'COMPLETED').includes(status);
export const isClosed = (status: SaleStatus): boolean => statusesOf('DECLINED', 'CANCELLED').includes(status);

/** The registrant is shown the reason for these. Any other reason is a note among staff. */
export const isExplained = (status: SaleStatus): boolean => isClosed(status) || stageOf(status) === 'ACTION_NEEDED';

export const needsReason = (status: SaleStatus): boolean =>
  isExplained(status) || OVERRIDES.some((override) => override === status);
