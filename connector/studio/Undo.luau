--!strict
-- Undo steps, as recordings of ChangeHistoryService.

local ChangeHistoryService = game:GetService("ChangeHistoryService")

local Undo = {}

function Undo.begin(label: string): (string?, string?)
	if ChangeHistoryService:IsRecordingInProgress() then
		return nil, "another job's undo step is still being recorded"
	end
	local recording = ChangeHistoryService:TryBeginRecording("LuauWarden", label)
	if recording == nil then
		return nil, "Studio records no undo steps now, as during a playtest"
	end
	return recording, nil
end

-- Even a failed job's step is kept: cancelling would also revert what the user did meanwhile.
function Undo.finish(recording: string)
	if ChangeHistoryService:IsRecordingInProgress(recording) then
		ChangeHistoryService:FinishRecording(recording, Enum.FinishRecordingOperation.Commit)
	end
end

return Undo
