import {
  SMS_LOG,
  SMS_STATUS,
  type SmsQuery,
  type SmsRows,
  type SmsStatus,
  smsRowsSchema,
  smsStatusSchema,
} from "@poshak/admin-contracts/sms";
import { adminCall } from "../kit/admin-call";

export function fetchSms(query: Partial<SmsQuery>): Promise<SmsRows> {
  return adminCall({ path: SMS_LOG, query }, smsRowsSchema);
}

export function fetchSmsStatus(): Promise<SmsStatus> {
  return adminCall({ path: SMS_STATUS }, smsStatusSchema);
}
