--!strict
-- The core's entry point: attaches one host to every server that it can reach.

local Host = require("./Host")
local Jobs = require("./Jobs")
local Link = require("./Link")

export type Connector = {
	status: () -> Host.Status,
	-- The owner's switch. Turning it off also stops every job.
	setApproved: (approved: boolean) -> (),
	-- Cancels the jobs of every server, and gives their number.
	stopAll: () -> number,
	-- Cancels every job and closes every socket, for good.
	stop: () -> (),
}

local Connector = {}

-- Returns at once. If the host lacks something, `status().problem` says what.
function Connector.start(host: Host.Host, settings: Host.Settings): Connector
	local jobs = Jobs.new(host, settings)
	return Link.attach(host, settings, jobs)
end

return Connector
