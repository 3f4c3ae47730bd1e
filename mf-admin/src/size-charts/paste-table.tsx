import type { ChartUnit, SizeChart } from "@poshak/admin-contracts/size-chart";
import { Button } from "poshak/shared/ui/button";
import { TextArea } from "poshak/shared/ui/field";
import { type ReactElement, useState } from "react";
import { Actions } from "../kit/layout";
import { readPastedTable } from "./read-pasted-table";

interface PasteTableProps {
  unit: ChartUnit;
  onRead(table: Pick<SizeChart, "unit" | "measurements">): void;
  onCancel(): void;
}

export function PasteTable({ unit, onRead, onCancel }: PasteTableProps): ReactElement {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();

  function read(): void {
    const table = readPastedTable(text, unit);
    if (table) onRead(table);
    else setError("Copy the whole table, with the sizes and the names of the measurements.");
  }

  return (
    <>
      <TextArea
        label="Pasted table"
        hint="It replaces the measurements here. The sizes may run down or across."
        autoFocus
        value={text}
        error={error}
        onChange={({ target }) => setText(target.value)}
      />
      <Actions>
        <Button size="small" onClick={read}>
          Use this table
        </Button>
        <Button variant="quiet" size="small" onClick={onCancel}>
          Cancel
        </Button>
      </Actions>
    </>
  );
}
